import socket
from urllib.request import ProxyHandler, build_opener

import pytest

from croupier_web.main import command_line, main
from poker_domain import ENGINE


def test_the_command_serves_on_loopback_by_default(server):
    defaults = command_line().parse_args([])
    assert (defaults.host, defaults.port) == ("127.0.0.1", 8000)
    assert server.startswith("http://127.0.0.1:")
    with build_opener(ProxyHandler({})).open(f"{server}/ceelo?lang=fr") as answer:
        assert "Commencer la partie" in answer.read().decode()


def test_a_port_in_use_is_one_line(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["--port", str(port)]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert f"port {port}: the port is in use" in line


@pytest.mark.parametrize("port", ["65536", "-1", "http"])
def test_a_port_must_be_one(capsys, port):
    with pytest.raises(SystemExit, match="2"):
        main(["--port", port])
    assert "from 0 to 65535" in capsys.readouterr().err


def test_the_version_names_the_poker_engine(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert f"poker engine: {ENGINE}" in capsys.readouterr().out
