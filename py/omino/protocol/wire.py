"""Values as text, for the trip between the page and its worker.

Both ends are one build of this package, and nothing from a file, a link or storage is ever
decoded here. That makes pickle safe, and it carries integers of any size.
"""

import binascii
import pickle


def encode(value: object) -> str:
    return binascii.b2a_base64(pickle.dumps(value)).decode("ascii")


def decode(text: str) -> object:
    return pickle.loads(binascii.a2b_base64(text))
