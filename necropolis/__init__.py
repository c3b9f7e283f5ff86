"""The site: settings, URLs, the server and the `necropolis` command."""
