"""The other end of `process.parse`: takes a pickled `Source`, and gives a pickled `Model` or `UserError`."""

import pickle
import signal
import sys

from tensorbind.errors import UserError

from .limits import too_deep
from .reader import read

signal.signal(signal.SIGINT, signal.SIG_DFL)  # The parent reports it.
try:
    result = pickle.dumps(read(pickle.load(sys.stdin.buffer)))
except UserError as error:
    result = pickle.dumps(error)
except RecursionError:
    result = pickle.dumps(too_deep("types"))
sys.stdout.buffer.write(result)
