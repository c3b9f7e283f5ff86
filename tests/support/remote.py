"""HTTP clients for a GM and players, which send a real server the requests of a browser."""

import html
import json
import re
import secrets
import ssl
import time
from contextlib import contextmanager

import httpx

PASSWORD = "a long password"
# Created once, because creating an SSL context takes longer than most requests.
DEFAULT_SSL_CONTEXT = ssl.create_default_context()


def wait_until(predicate, timeout=30):
    deadline = time.monotonic() + timeout
    while True:
        try:
            if result := predicate():
                return result
        except httpx.TransportError:
            pass
        assert time.monotonic() < deadline, f"`predicate` was still false after {timeout} seconds."
        time.sleep(0.05)


class Remote:
    def __init__(self, site, path="", cookies=None, verify=DEFAULT_SSL_CONTEXT):
        self.site, self.path, self.verify = site, path, verify
        self.client = httpx.Client(
            base_url=site, cookies=cookies, verify=verify, timeout=30, trust_env=False
        )

    def connect_through(self, site):
        """Return a client with the same cookies for another host."""
        return type(self)(site, self.path, self.client.cookies, self.verify)

    def submit(self, path, fields, **kwargs):
        self.client.get(path)
        return self.client.post(path, data=fields, headers=self.build_headers(), **kwargs)

    def get_page(self, **query):
        response = self.client.get(self.path, params=query, headers={"HX-Request": "true"})
        assert response.status_code == 200, response.text
        return response.text

    def post(self, do, url="", key=None, **fields):
        data = {"command": json.dumps({"do": do, **fields}), "key": key or secrets.token_hex(8)}
        headers = self.build_headers() | {"HX-Request": "true"}
        return self.client.post(self.path + url, data=data, headers=headers)

    def run_command(self, do, **fields):
        response = self.post(do, **fields)
        assert response.status_code == 200, response.text
        return response.text

    def find_button(self, do, **query):
        """Return the fields of the first button whose command name is `do`."""
        payloads = re.findall(r'name="command" value="([^"]+)"', self.get_page(**query))
        return next(
            command
            for command in map(json.loads, map(html.unescape, payloads))
            if command["do"] == do
        )

    @contextmanager
    def open_stream(self):
        """Yield a function that waits for a "changed" event, or returns False at end of stream."""
        with self.client.stream("GET", f"{self.path}live/") as stream:
            assert stream.headers["content-type"] == "text/event-stream"
            lines = stream.iter_lines()

            def wait_for_change():
                deadline = time.monotonic() + 25
                for line in lines:
                    assert line in ("", "data: beat", "data: changed")
                    if line == "data: changed":
                        return True
                    assert time.monotonic() < deadline, "No `changed` event within 25 seconds."
                return False

            assert wait_for_change()
            yield wait_for_change

    def build_headers(self):
        return {"X-CSRFToken": self.client.cookies.get("necropolis-csrf", ""), "Origin": self.site}


class RemoteGm(Remote):
    @classmethod
    def create_first_party(cls, server, site=None, verify=DEFAULT_SSL_CONTEXT):
        gm = cls(site or server.url, verify=verify)
        account = {"username": "gm", "password1": PASSWORD, "password2": PASSWORD}
        wait_until(lambda: gm.client.get("/healthz").status_code == 200, 60)
        assert gm.submit(httpx.URL(server.link).path, account).is_redirect
        return gm.create_party()

    def create_party(self):
        fields = {"adventure": "dark-necropolis:dark-necropolis"}
        self.path = self.submit("/", fields).headers["location"]
        self.warriors = re.findall(r'id="warrior-(\w+)"', self.get_page())
        return self

    def connect_through(self, site):
        other = super().connect_through(site)
        other.warriors = self.warriors
        return other

    def get_gold(self, warrior):
        match = re.search(r'name="gold" value="(\d+)"', self.get_page(panel="warrior", who=warrior))
        return int(match[1])

    def join_phone(self, warrior_index=None, site=None):
        """Join as the Warrior at `warrior_index`, or as a watcher if it is None."""
        code = re.search(r'id="code">(\w+)', self.get_page(panel="join"))[1]
        phone = Remote(site or self.site, verify=self.verify)
        phone.party = re.findall(
            r'name="warrior" value="(\w+)"', phone.client.get(f"/j/{code}/").text
        )
        form_data = {} if warrior_index is None else {"warrior": phone.party[warrior_index]}
        phone.path = phone.submit(f"/j/{code}/", form_data).headers["location"]
        return phone
