"""A Deep's map, ready to draw: all of it for the GM, and for players only what they have found."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import lru_cache
from math import dist

from rules.board.geometry import Square, Transform, get_bounds
from rules.content.schema.dungeons import Room
from rules.content.schema.maps import Map
from rules.engine.queries import sections, wording
from rules.engine.queries.world import World
from rules.projections import floors
from rules.projections.floors import DoorView, FloorView, LaidSection, PropView
from rules.projections.portraits import PictureResolver, build_warrior_portraits

MARGIN = 1
MAX_DOT_SPACING, MAX_DOTS_WIDTH = 0.8, 2.2
ROUTE_MARGINS = 8, 4
# The minimum width of the view box in squares, which limits the zoom on a small map.
MIN_WIDTH, MIN_ROUTE_WIDTH = 12, 34
# On a route, players see the terrain within this many squares of the places that they have found.
TERRAIN_RANGE = 16


@dataclass(frozen=True, slots=True)
class Dot:
    x: float
    colour: str


@dataclass(frozen=True, slots=True)
class Shape:
    # Empty for players, like `number`.
    place: str
    number: str
    title: str
    # An SVG path. A point has none.
    outline: str
    floor: FloorView | None
    icon: str
    x: float
    y: float
    # "here", "found" or "unfound".
    state: str
    # One for each Warrior who is there.
    dots: tuple[Dot, ...]
    in_view: bool


@dataclass(frozen=True, slots=True)
class Link:
    """A line between two places that share no wall."""

    path: str
    secret: bool


@dataclass(frozen=True, slots=True)
class Drawing:
    title: str
    note: str
    view_box: str
    # True if the places are points on a road, labelled by name.
    route: bool
    shapes: tuple[Shape, ...]
    links: tuple[Link, ...]
    doors: tuple[DoorView, ...]
    terrain: tuple[PropView, ...]
    # SVG polygons.
    seas: tuple[str, ...]
    # An SVG polyline through the places that a party has visited, in order.
    trail: str = ""


def resolve_no_picture(entry: str) -> str:
    return ""


def draw_gm_map(
    world: World, place: str, resolve_picture: PictureResolver = resolve_no_picture
) -> Drawing | None:
    return draw_deep_map(world, world.get_scene(place).deep, place, resolve_picture)


def draw_deep_map(
    world: World,
    deep: str,
    in_view: str = "",
    resolve_picture: PictureResolver = resolve_no_picture,
) -> Drawing | None:
    """Draw the whole map of `deep`, for the GM."""
    deep_map = sections.get_map(world, deep)
    if not (deep_map and (layout := floors.lay_out_map(world, deep_map, public=False))):
        return None
    drawer = _MapDrawer(world, deep_map, layout, list(layout), None, resolve_picture)
    return drawer.draw(world.list_party(), in_view)


def draw_player_map(
    world: World,
    place: str,
    viewers: Collection[str] = (),
    resolve_picture: PictureResolver = resolve_no_picture,
) -> Drawing | None:
    """Draw the map around `place` as any of `viewers` knows it or, with none, as all Warriors do.

    Its size and origin depend only on what is drawn.
    """
    if (deep_map := sections.get_map(world, world.get_scene(place).deep)) is None:
        return None
    layout = floors.lay_out_map(world, deep_map, public=True)
    if not (
        seen := [
            key for key in layout if key == place or _is_seen(world, key, deep_map.deep, viewers)
        ]
    ):
        return None
    return _MapDrawer(world, deep_map, layout, seen, viewers, resolve_picture).draw(
        world.list_occupants(place), ""
    )


def draw_route_map(
    world: World,
    deep: str,
    route: list[str],
    viewers: Collection[str],
    resolve_picture: PictureResolver,
) -> Drawing | None:
    """Draw for players only the places of `route`, if at least two are on the map of `deep`."""
    deep_map = sections.get_map(world, deep)
    layout = floors.lay_out_map(world, deep_map, public=True) if deep_map else {}
    shown = [place for place in layout if place in route]
    if not deep_map or len(shown) < 2:
        return None
    drawing = _MapDrawer(world, deep_map, layout, shown, viewers, resolve_picture).draw((), "")
    points = {
        place: f"{shape.x},{shape.y}" for place, shape in zip(shown, drawing.shapes, strict=True)
    }
    return replace(drawing, trail=" ".join(points[place] for place in route if place in points))


@lru_cache(maxsize=1024)
def find_centre(squares: tuple[Square, ...]) -> tuple[float, float]:
    x, y = (
        round(sum(square[axis] for square in squares) / len(squares) + 0.5, 1) for axis in (0, 1)
    )
    return x, y


def _is_seen(world: World, place: str, deep: str, viewers: Collection[str]) -> bool:
    state = world.game.places.get(place)
    if state is None or deep not in state.seen_on:
        return False
    return deep not in state.seen_only_by or not set(viewers).isdisjoint(state.seen_only_by[deep])


class _MapDrawer:
    """Draws `shown` with the origin at their top left corner. `viewers` is None for the GM."""

    def __init__(
        self,
        world: World,
        deep_map: Map,
        layout: dict[str, LaidSection],
        shown: list[str],
        viewers: Collection[str] | None,
        resolve_picture: PictureResolver,
    ) -> None:
        self.world, self.map, self.shown, self.viewers = world, deep_map, shown, viewers
        self.resolve_picture, self.is_public = resolve_picture, viewers is not None
        self.bounds = get_bounds(square for place in shown for square in layout[place].squares)
        self.shift = Transform(dx=-self.bounds.left, dy=-self.bounds.top)
        self.layout = {
            place: self._shift_section(laid_section) for place, laid_section in layout.items()
        }
        self.is_route = not any(placement.section for placement in deep_map.places)

    def draw(self, warriors: Collection[str], in_view: str) -> Drawing:
        portraits = build_warrior_portraits(self.world, resolve_no_picture)
        colours: dict[str, list[str]] = {}
        for warrior in warriors:
            colours.setdefault(self.world.get_figure_state(warrior).place, []).append(
                portraits[warrior].colour
            )
        shapes = tuple(
            self._build_shape(place, colours.get(place, []), in_view) for place in self.shown
        )
        margin_x, margin_y = ROUTE_MARGINS if self.is_route else (MARGIN, MARGIN)
        min_width = MIN_ROUTE_WIDTH if self.is_route else MIN_WIDTH
        padding_x, padding_y = max(min_width - self.bounds.width, 2 * margin_x), 2 * margin_y
        size = f"{self.bounds.width + padding_x} {self.bounds.height + padding_y}"
        links, doors = self._list_connections()
        return Drawing(
            # A Deep's name would reveal that a room has moved.
            title="What you have found"
            if self.is_public
            else self.world.library.by_id[self.map.deep].title,
            note="" if self.is_public else self.map.note,
            view_box=f"{-padding_x / 2:g} {-padding_y / 2:g} {size}",
            route=self.is_route,
            shapes=shapes,
            links=tuple(links),
            doors=tuple(doors),
            terrain=self._list_terrain(shapes),
            seas=tuple(map(self._shift_polygon, self.map.seas)),
        )

    def _shift_section(self, laid_section: LaidSection) -> LaidSection:
        dx, dy = (
            laid_section.transform.dx + self.shift.dx,
            laid_section.transform.dy + self.shift.dy,
        )
        transform = laid_section.transform._replace(dx=dx, dy=dy)
        if laid_section.section:
            return floors.lay_section(laid_section.section, transform)
        return LaidSection(None, transform, self.shift.map_squares(laid_section.squares))

    def _shift_polygon(self, polygon: str) -> str:
        points = (self.shift.map_point(*map(float, point.split(","))) for point in polygon.split())
        return " ".join(f"{x:g},{y:g}" for x, y in points)

    def _build_shape(self, place: str, colours: list[str], in_view: str) -> Shape:
        world, laid_section, scene = self.world, self.layout[place], self.world.get_scene(place)
        state = world.game.places.get(place)
        colours = colours if scene.deep == self.map.deep else []
        is_found = self.is_public or (state is not None and self.map.deep in state.seen_on)
        x, y = find_centre(tuple(laid_section.squares))
        # The props of a room that players are not in would show them what has changed there.
        has_props = bool(colours) or place == in_view
        floor = (
            floors.build_floor(
                world,
                place,
                laid_section.section,
                laid_section.transform,
                self.resolve_picture,
                has_props=has_props,
            )
            if laid_section.section
            else None
        )
        outline = (
            floors.trace_outline(frozenset(laid_section.squares))
            if not floor and any(laid_section.squares.values())
            else ""
        )
        dot_spacing = min(MAX_DOT_SPACING, MAX_DOTS_WIDTH / (len(colours) or 1))
        return Shape(
            place="" if self.is_public else place,
            number=self._get_label(place),
            title=wording.capitalise_sentence(scene.public_title)
            if self.is_public
            else scene.title,
            outline=floor.outline if floor else outline,
            floor=floor,
            icon=scene.icon,
            x=x,
            y=y,
            state="here" if colours else "found" if is_found else "unfound",
            dots=tuple(
                Dot(round(x + (index - (len(colours) - 1) / 2) * dot_spacing, 2), colour)
                for index, colour in enumerate(colours)
            ),
            in_view=place == in_view,
        )

    def _get_label(self, place: str) -> str:
        """Return a card's mark or, for the GM, the number that `place` has on this Deep."""
        tile = self.world.game.places[place].tile if place in self.world.game.places else None
        mark = self.world.library.get(Room, tile.room).icon if tile and tile.room else ""
        if mark or self.is_public:
            return mark
        location = self.world.get_location(place)
        numbers = (look.number for look in location.looks if look.deep == self.map.deep)
        return next(filter(None, numbers), location.number)

    def _list_terrain(self, shapes: tuple[Shape, ...]) -> tuple[PropView, ...]:
        views = (
            floors.build_prop_view(prop, self.shift)
            for prop in self.map.props
            if self.world.check_condition(prop.condition)
        )
        return tuple(
            view
            for view in views
            if not self.is_public
            or any(dist((view.x, view.y), (shape.x, shape.y)) <= TERRAIN_RANGE for shape in shapes)
        )

    def _list_connections(self) -> tuple[list[Link], list[DoorView]]:
        is_secret_by_pair: dict[tuple[str, ...], bool] = {}
        for place in self.shown:
            for destination, is_secret in floors.list_visible_exits(
                self.world, place, self.viewers
            ):
                if destination in self.layout:
                    pair = tuple(sorted((place, destination)))
                    is_secret_by_pair[pair] = is_secret_by_pair.get(pair, False) or is_secret
        links, doors = [], []
        for (first_id, second_id), is_secret in is_secret_by_pair.items():
            first, second = self.layout[first_id], self.layout[second_id]
            has_walls = any(first.squares.values()) and any(second.squares.values())
            if door := floors.find_door(first, second, is_secret=is_secret):
                doors.append(door)
            elif {first_id, second_id} <= set(self.shown) and (
                not has_walls or self.world.is_tile(first_id)
            ):
                (x1, y1), (x2, y2) = (
                    find_centre(tuple(first.squares)),
                    find_centre(tuple(second.squares)),
                )
                links.append(Link(f"M{x1:g} {y1:g}L{x2:g} {y2:g}", is_secret))
        return links, doors
