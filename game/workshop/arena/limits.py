"""The limits at which a bot is stopped."""

SECONDS = 5  # for one move, and for the code outside `choose`
PRINTED_IN_A_GAME, PRINTED_IN_A_RUN = 100_000, 10_000_000  # characters
MEGABYTES = 256  # for the bot and its Python together
SOURCE = 100_000  # characters
