"""The English texts that the commands print. They come from a file, as .po files need Babel."""

from game.i18n.catalogue import Catalogue
from game.i18n.texts import Texts
from game.tools.paths import COMMAND_TEXTS

t = Texts(Catalogue.from_json(COMMAND_TEXTS.read_text("utf-8")))
