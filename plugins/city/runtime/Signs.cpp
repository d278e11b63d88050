#include "plugins/city/runtime/Signs.h"

namespace skerry::city {

namespace {

/// Three rows of three dots, a row to each octal digit from the top.
constexpr std::array<uint32_t, 14> glyphs{0757, 0722, 0747, 0557, 0717, 0575, 0447,
                                          0272, 0755, 0727, 0711, 0474, 0174, 0627};

/// Calls `dot` with the column and the row, from the bottom, of each dot of a random glyph.
template <typename Dot>
void writeGlyph(Dice& dice, Dot dot)
{
    const uint32_t glyph = dice.pick(glyphs);
    for (int bit = 0; bit < 9; ++bit) {
        if ((glyph >> bit) & 1U)
            dot(bit % 3, bit / 3);
    }
}

/// A board from X = 0 to `length`, with glyphs whose dots are `scale` cells large.
void writeLine(Sketch& sketch, const Edge& edge, int level, int length, int scale, Stuff ink, Dice& dice)
{
    const int count = (length - scale) / (4 * scale);
    const int margin = (length - count * 4 * scale + scale) / 2;
    for (int letter = 0; letter < count; ++letter) {
        writeGlyph(dice, [&](int x, int y) {
            const glm::ivec3 corner(margin + (4 * letter + x) * scale, y * scale, 0);
            sketch.fill(edge, level, {corner, corner + glm::ivec3(scale, scale, 1)}, ink);
        });
    }
}

/// The ground and the ink: neon on a dark board, or the other way about.
std::pair<Stuff, Stuff> chooseColors(Dice& dice)
{
    const Stuff neon = Stuff::Neon1 + dice.below(4);
    return dice.chance(0.5F) ? std::pair(Stuff::DarkMetal, neon) : std::pair(neon, Stuff::DarkMetal);
}

} // namespace

void hangFascia(Sketch& sketch, const Edge& edge, int level, int bays, Dice dice)
{
    const auto [ground, ink] = chooseColors(dice);
    const int length = bays * bayPitch - 1;
    sketch.fill(edge, level, {{0, 0, 0}, {length, 5, 1}}, ground);
    writeLine(sketch, edge, level + 1, length, 1, ink, dice);
}

void hangBlade(Sketch& sketch, const Edge& edge, int level, int height, Dice dice)
{
    const auto [ground, ink] = chooseColors(dice);
    const int count = (height - 1) / 4;
    sketch.fill(edge, level, {{3, 0, 1}, {4, 4 * count + 1, 6}}, ground);
    for (const int y : {1, 4 * count - 1})
        sketch.fill(edge, level, {{3, y, 0}, {4, y + 1, 1}}, Stuff::Metal);
    for (int letter = 0; letter < count; ++letter)
        writeGlyph(dice, [&](int z, int y) { sketch.fill(edge, level, Box::of({3, 4 * letter + 1 + y, 2 + z}), ink); });
}

void hangBillboard(Sketch& sketch, const Edge& edge, int level, int bays, Dice dice)
{
    const int length = bays * bayPitch - 1;
    const int color = dice.below(4);
    const bool isLit = dice.chance(0.5F);
    sketch.fill(edge, level, {{0, 0, 0}, {length, billboardHeight, 1}}, Stuff::Neon1 + color);
    sketch.fill(edge, level, {{1, 1, 0}, {length - 1, isLit ? 4 : billboardHeight - 1, 1}}, Stuff::DarkMetal);
    sketch.fill(edge, level, {{3, 2, 0}, {length - 3, 3, 1}}, Stuff::Neon1 + (color + 2) % 4);
    writeLine(sketch, edge, level + 6, length, 2, isLit ? Stuff::DarkMetal : Stuff::Neon1 + (color + 1) % 4, dice);
}

} // namespace skerry::city
