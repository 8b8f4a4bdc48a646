import mimetypes

import pytest

from croupier_web.http.static import static


@pytest.mark.parametrize(
    ("name", "kind"), [("page.js", "text/javascript"), ("page.css", "text/css")]
)
def test_a_static_file_has_its_type_whatever_the_system_says(client, monkeypatch, name, kind):
    mimetypes.init()
    for suffix in (".js", ".css"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    assert mimetypes.guess_type(name)[0] == "text/plain"
    for address in (static(name), f"/static/{name}"):
        assert client.get(address).headers["content-type"] == f"{kind}; charset=utf-8"


@pytest.mark.parametrize(
    ("path", "methods"),
    [
        ("/", "GET, HEAD"),
        ("/ceelo", "GET, HEAD, POST"),
        ("/battle", "GET, HEAD, POST"),
        ("/api/ceelo/move", "POST"),
        ("/static/page.js", "GET, HEAD"),
    ],
)
def test_a_wrong_method_is_told_every_method_that_the_address_takes(client, path, methods):
    answer = client.put(path)
    assert (answer.status_code, answer.headers["allow"]) == (405, methods)
