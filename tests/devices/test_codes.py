"""Tests writing and reading the invitation and reply codes that pair two devices."""

import pytest

from game.devices.pairing import codes
from game.devices.pairing.codes import Code
from tests.helpers.games import refused

DESCRIPTION = "\r\n".join(
    [
        "v=0",
        "a=candidate:1 1 UDP 2122187007 fe80::1:a2 50002 typ host",
        "a=candidate:2 1 udp 2113937151 0b6f5c0e-1111-4222-8333-abcdefabcdef.local 50003 typ host",
        "a=candidate:3 1 udp 2122260223 192.168.1.20 50001 typ host generation 0",
        "a=candidate:4 1 tcp 1518280447 192.168.1.20 9 typ host tcptype active",
        "a=ice-ufrag:a+/Z",
        "a=ice-pwd:0123456789abcdef/+ijklmn",
        "a=fingerprint:sha-256 " + bytes(range(32)).hex(":").upper(),
    ]
)
CODE = Code.of("join", b"tick", DESCRIPTION)
TEXT = CODE.text()


def test_a_code_gives_back_all_that_a_browser_needs():
    again = codes.read("https://example.org/" + TEXT, "join")
    assert again == CODE == Code.of("join", b"tick", again.description())
    assert [(it.name, it.port) for it in again.addresses] == [
        ("192.168.1.20", 50001),
        ("fe80::1:a2", 50002),
        ("0b6f5c0e-1111-4222-8333-abcdefabcdef.local", 50003),
    ]
    assert "a=setup:active" in CODE._replace(kind="reply").description()


@pytest.mark.parametrize(
    "text",
    [f"¡Ven! <{TEXT}>.", f"{TEXT[:50]}\r\n {TEXT[50:]} y ya", TEXT.replace("=", "%3D")],
)
def test_a_chat_may_wrap_it(text):
    assert codes.read(text, "join") == CODE


def test_no_cut_code_passes():
    for length in range(len("#join="), len(TEXT)):
        with refused("code_cut"):
            codes.read(TEXT[:length], "join")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("https://example.org/", "not_a_code"),
        (CODE._replace(kind="reply").text(), "code_is_a_reply"),
        (TEXT[:30] + TEXT[30:].swapcase(), "code_damaged"),
        (CODE._replace(user="user\r\na=other").text(), "code_damaged"),
        (CODE._replace(fingerprint=b"short").text(), "code_damaged"),
        (CODE._replace(addresses=CODE.addresses * 2).text(), "code_damaged"),
    ],
)
def test_a_wrong_code_is_refused_by_name(text, name):
    with refused(name):
        codes.read(text, "join")


@pytest.mark.parametrize(("step", "name"), [(1, "code_newer"), (-1, "code_older")])
def test_another_version_s_code_says_which_is_newer(monkeypatch, step, name):
    with monkeypatch.context() as patch:
        patch.setattr(codes, "PROTOCOL", codes.PROTOCOL + step)
        text = CODE.text()
    with refused(name):
        codes.read(text, "join")
