// The error with which the loader reports that the game cannot start.

/** A reason why the game cannot start, in the terms that the shell can put into words. */
export class Failure extends Error {
  /**
   * @param {FailureReason} reason
   * @param {string} detail
   */
  constructor(reason, detail) {
    super(detail);
    this.reason = reason;
  }
}

/** Returns the message of anything that was thrown. @param {unknown} error */
export const describe = (error) =>
  String(/** @type {{message?: string}} */ (error)?.message || error);
