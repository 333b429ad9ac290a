// Fetches each language's catalogue of texts when it is first needed, and holds it for Python.

/** @type {Map<string, string>} the JSON of each catalogue that has arrived, by language */
const arrived = new Map();
/** @type {Map<string, Promise<void>>} */
const requests = new Map();

/** @param {string} language */
export const findCatalogue = (language) => arrived.get(language);

/**
 * Fetches a catalogue once. After a failure, the next call tries again.
 * @param {string} language
 * @param {Promise<unknown>} [turn] if it must be downloaded, the download waits for this
 */
export function fetchCatalogue(language, turn) {
  const request =
    requests.get(language) ??
    window.gorilaLoader.fetchAsset(`${language}.json`, turn).then((bytes) => {
      arrived.set(language, new TextDecoder().decode(bytes));
    });
  requests.set(language, request);
  request.catch(() => requests.delete(language));
  return request;
}
