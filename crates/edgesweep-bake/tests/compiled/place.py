"""Lists a Tiled map's collision shapes one by one, where they lie, with no code of the baker's.

Usage: place.py MAP [LAYER...]. It knows only what the city uses: embedded tilesets, CSV, mirrored
tiles and tile objects. A line is an id, a kind, and numbers in 256ths of a pixel.
"""

import math
import sys
from fractions import Fraction
from xml.etree.ElementTree import Element, parse

ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29


def number(tag: Element, name: str) -> Fraction:
    return Fraction(tag.get(name, "0"))


def show(owner: int, kind: str, numbers: list[Fraction]) -> None:
    print(owner, kind, *(math.floor(value * 256 + Fraction(1, 2)) for value in numbers))


def place(owner: int, gid: int, left: Fraction, top: Fraction, size: Fraction) -> None:
    """Shows the shapes of a tile that is drawn in a square."""
    assert not gid & DIAGONAL

    def at(x: Fraction, y: Fraction) -> list[Fraction]:
        x, y = cell - x if gid & ACROSS else x, cell - y if gid & DOWN else y
        return [left + x * size / cell, top + y * size / cell]

    shapes = drawn.get(gid % DIAGONAL, [])
    if not shapes:
        show(owner, "box", [left, top, left + size, top + size])
    for shape in shapes:
        x, y, width, height = (number(shape, name) for name in ("x", "y", "width", "height"))
        assert number(shape, "rotation") == 0
        if (polygon := shape.find("polygon")) is not None:
            pairs = [pair.split(",") for pair in polygon.attrib["points"].split()]
            show(owner, "polygon", [value for u, v in pairs for value in at(x + Fraction(u), y + Fraction(v))])
        elif shape.find("ellipse") is not None:
            assert width == height
            show(owner, "circle", [*at(x + width / 2, y + height / 2), width / 2 * size / cell])
        else:
            assert len(shape) == 0
            show(owner, "box", at(x, y) + at(x + width, y + height))


def solid(kind: str) -> list[Element]:
    flag = "properties/property[@name='solid'][@value='true']"
    return [layer for layer in root.iterfind(kind) if layer.find(flag) is not None or layer.get("name") in sys.argv[2:]]


root = parse(sys.argv[1]).getroot()
cell, columns = number(root, "tilewidth"), int(root.attrib["width"])
drawn = {
    int(tileset.attrib["firstgid"]) + int(tile.attrib["id"]): tile.findall("objectgroup/object")
    for tileset in root.iterfind("tileset")
    for tile in tileset.iterfind("tile")
}

next_id = 0
for item in (item for layer in solid("objectgroup") for item in layer.iterfind("object")):
    side, item_id = number(item, "width"), int(item.attrib["id"])
    assert side == number(item, "height") and number(item, "rotation") == 0
    place(item_id, int(item.attrib["gid"]), number(item, "x"), number(item, "y") - side, side)
    next_id = max(next_id, item_id + 1)
for layer in solid("layer"):
    gids = [int(entry) for entry in layer.findtext("data", "").split(",")]
    for index, gid in enumerate(gids):
        if gid:
            place(next_id + index, gid, index % columns * cell, index // columns * cell, cell)
    next_id += len(gids) + 1
