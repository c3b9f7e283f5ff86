from collections.abc import Callable

from campaigns.views.gm.context import DashboardContext

# Returns a dataclass of template variables, or None if the panel's subject no longer exists.
type PanelBuilder = Callable[[DashboardContext], object | None]

PANELS: dict[str, PanelBuilder] = {}


def register_panel[B: PanelBuilder](name: str) -> Callable[[B], B]:
    """Register a builder for the URL `?panel=name` and the template `name.html`."""

    def register(builder: B) -> B:
        if name in PANELS:
            raise ValueError(f"The panel name {name!r} is already registered.")
        PANELS[name] = builder
        return builder

    return register
