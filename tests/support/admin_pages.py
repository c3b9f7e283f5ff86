"""Parse and submit admin forms as a browser does."""

from html.parser import HTMLParser

from django.urls import reverse


class FormFieldParser(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.values, self._open_element = {}, None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name, kind = attrs.get("name"), attrs.get("type")
        if tag == "input" and kind == "checkbox":
            self.values |= {name: "on"} if "checked" in attrs else {}
        elif tag == "input" and kind not in ("submit", "file", "search"):
            self.values[name] = attrs.get("value") or ""
        elif tag in ("select", "textarea"):
            self._open_element, self.values[name] = (tag, name), ""
        elif tag == "option" and self._open_element and "selected" in attrs:
            self.values[self._open_element[1]] = attrs["value"]

    def handle_data(self, data):
        if self._open_element and self._open_element[0] == "textarea":
            self.values[self._open_element[1]] += data.removeprefix("\n").replace("\n", "\r\n")

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self._open_element = None


class Page:
    def __init__(self, client, url):
        self.client, self.url = client, url
        self.html = client.get(url).text
        self.fields = FormFieldParser(self.html).values

    def fill_field(self, name, text):
        assert name in self.fields
        self.fields[name] = text
        return self

    def press_button(self, change):
        """Post the editor button whose value is `change`, and update `fields`."""
        url = self.html.partition('data-url="')[2].partition('"')[0]
        self.html = self.client.post(url, self.fields | {"change": change}).text
        non_editor_fields = {
            name: value for name, value in self.fields.items() if not name.startswith("data")
        }
        self.fields = non_editor_fields | FormFieldParser(self.html).values
        return self

    def save(self, **kwargs):
        """Submit the form, and return whether it was saved."""
        response = self.client.post(self.url, self.fields | kwargs)
        if response.status_code == 200:
            self.html, self.fields = response.text, FormFieldParser(response.text).values
        return response.status_code == 302


def get_admin_url(model, view_name, *args):
    return reverse(f"admin:campaigns_{model._meta.model_name}_{view_name}", args=args)
