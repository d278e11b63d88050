#include "plugins/city/runtime/HandEdits.h"

#include "runtime/core/Text.h"

#include <QRegularExpression>

namespace skerry::city {

namespace {

constexpr int farthestEdit = 30000;

const QStringList& editModeNames()
{
    static const QStringList names{"add", "carve", "paint", "revert"};
    return names;
}

std::optional<HandEdit> parseEdit(const QString& line)
{
    const QStringList words = line.split(' ');
    if (words.size() < 8 || !editModeNames().contains(words[0]) || (words[1] != "box" && words[1] != "ball"))
        return std::nullopt;
    HandEdit edit{
        static_cast<HandEdit::Mode>(editModeNames().indexOf(words[0])), words[1] == "ball", {}, words.mid(8).join(' ')};
    for (int i = 0; i < 6; ++i) {
        bool isNumber = false;
        const int value = words[2 + i].toInt(&isNumber);
        if (!isNumber || value < -farthestEdit || value > farthestEdit)
            return std::nullopt;
        (i < 3 ? edit.box.min : edit.box.max)[i % 3] = value;
    }
    if (edit.box.isEmpty() || glm::any(glm::greaterThan(edit.box.size(), glm::ivec3(largestEdit))))
        return std::nullopt;
    return edit;
}

QByteArray lineOf(const HandEdit& edit)
{
    QString line = editModeNames()[static_cast<int>(edit.mode)] + (edit.isRound ? " ball" : " box");
    for (int i = 0; i < 6; ++i)
        line += ' ' + QString::number((i < 3 ? edit.box.min : edit.box.max)[i % 3]);
    return (line + ' ' + edit.material).simplified().toUtf8() + '\n';
}

bool covers(const HandEdit& later, const HandEdit& earlier)
{
    if (later.mode == HandEdit::Mode::Paint && earlier.mode != HandEdit::Mode::Paint)
        return false;
    return later.isRound ? earlier.isRound && later.box == earlier.box : later.box.within(earlier.box) == earlier.box;
}

/// The shape as boxes: itself, or the upright rods of the ball that fills it.
std::vector<Box> boxesOf(const Box& box, bool isRound)
{
    if (!isRound)
        return {box};
    std::vector<Box> rods;
    const Bounds bounds = boundsOf(box);
    fromAbove(box).forEach([&](glm::ivec2 place) {
        const glm::vec3 out =
            flattened((glm::vec3(place.x, 0, place.y) + 0.5F - bounds.center()) / (bounds.size() / 2.0F));
        if (const float rest = 1 - glm::dot(out, out); rest > 0) {
            const auto cut = static_cast<int>(std::lround((1 - std::sqrt(rest)) * bounds.size().y / 2));
            rods.push_back(raised(Rect::of(place), box.min.y + cut, box.max.y - cut));
        }
    });
    return rods;
}

} // namespace

std::optional<glm::ivec2> placeOfEditTile(const QString& name)
{
    static const QRegularExpression pattern(R"(^voxels_(-?\d{1,4})_(-?\d{1,4})$)");
    const QRegularExpressionMatch match = pattern.match(name);
    return match.hasMatch() ? std::optional(glm::ivec2(match.captured(1).toInt(), match.captured(2).toInt()))
                            : std::nullopt;
}

QString editTileName(glm::ivec2 place)
{
    return QString("voxels_%1_%2").arg(place.x).arg(place.y);
}

Result<std::vector<HandEdit>> parseEditTile(const QString& name, const QByteArray& text)
{
    std::vector<HandEdit> edits;
    static const QRegularExpression lineEnd("\r\n?|\n");
    const QStringList lines = QString::fromUtf8(text).split(lineEnd);
    for (int i = 0; i < lines.size(); ++i) {
        const QString line = lines[i].simplified();
        if (line.isEmpty())
            continue;
        const auto edit = parseEdit(line);
        if (!edit)
            return Error{Text::tr("Line %1 of the tile '%2' is not a voxel edit such as 'add box 0 0 0 2 2 2 wood'. "
                                  "Correct it, or discard the tile.")
                             .arg(QString::number(i + 1), name)};
        edits.push_back(*edit);
    }
    return edits;
}

Tiles tilesWith(const TileSet& tiles, const HandEdit& edit)
{
    Tiles changes;
    const Rect squares = chunksOf(fromAbove(edit.box));
    Rect{squares.min >> 1, ((squares.max - 1) >> 1) + 1}.forEach([&](glm::ivec2 place) {
        const QString name = editTileName(place);
        auto edits = parseEditTile(name, tiles.value(name));
        if (!edits)
            return;
        std::erase_if(*edits, [&](const HandEdit& earlier) { return covers(edit, earlier); });
        const auto isTouched = [&](const HandEdit& earlier) { return earlier.box.overlaps(edit.box); };
        if (edit.mode != HandEdit::Mode::Revert || std::ranges::any_of(*edits, isTouched))
            edits->push_back(edit);
        QByteArray& text = changes[name];
        for (const HandEdit& kept : *edits)
            text += lineOf(kept);
    });
    return changes;
}

EditedGrid::EditedGrid(VoxelGrid pristine, const TileSet& tiles, int unitsPerVoxel, QStringList materials,
                       const EditedGrid* previous)
    : m_pristine(std::move(pristine)), m_grid(m_pristine), m_tiles(tiles), m_unitsPerVoxel(unitsPerVoxel),
      m_materials(std::move(materials))
{
    if (previous && (previous->m_grid.chunks() != m_grid.chunks() || previous->m_materials != m_materials ||
                     previous->m_unitsPerVoxel != unitsPerVoxel))
        previous = nullptr;
    const QStringList names = tiles.all().keys();
    for (const QString& name : names) {
        if (const auto place = placeOfEditTile(name))
            applyTile(name, *place, previous);
    }
}

void EditedGrid::applyTile(const QString& name, glm::ivec2 place, const EditedGrid* previous)
{
    const int side = editTileSide / m_unitsPerVoxel;
    const Box room = m_grid.room();
    const Box within = raised({place * side, (place + 1) * side}, room.min.y, room.max.y).within(room);
    const Rect stacks = fromAbove(chunksOf(within));
    bool isSame = previous && previous->m_tiles.value(name) == m_tiles.value(name);
    stacks.forEach(
        [&](glm::ivec2 stack) { isSame = isSame && previous->m_pristine.stack(stack) == m_pristine.stack(stack); });
    if (isSame) {
        stacks.forEach([&](glm::ivec2 stack) {
            m_grid.setStack(m_grid.indexOf(stack), previous->m_grid.stackAt(m_grid.indexOf(stack)));
        });
        return;
    }
    // A damaged tile is reported by the editor's checks.
    const auto edits = parseEditTile(name, m_tiles.value(name));
    if (!edits)
        return;
    GridDraft draft(m_pristine);
    for (const HandEdit& edit : *edits)
        apply(edit, within, draft);
    for (const auto& [chunkPlace, chunk] : draft.changes())
        m_grid.setChunk(chunkPlace, chunk);
}

void EditedGrid::apply(const HandEdit& edit, const Box& within, GridDraft& draft) const
{
    const auto unit = static_cast<float>(m_unitsPerVoxel);
    const Box voxels{glm::floor(glm::vec3(edit.box.min) / unit), glm::ceil(glm::vec3(edit.box.max) / unit)};
    // A name that the palette has lost still builds something.
    const qsizetype index = m_materials.indexOf(edit.material);
    const Voxel solid = solidOf(static_cast<uint8_t>(index > 0 ? index : m_materials.size() - 1));
    const auto change = [&](glm::ivec3 cell, Voxel voxel) {
        switch (edit.mode) {
        case HandEdit::Mode::Add:
            return solid;
        case HandEdit::Mode::Carve:
            return isSolid(voxel) ? Voxel::Outdoors : voxel;
        case HandEdit::Mode::Paint:
            return isSolid(voxel) ? solid : voxel;
        default:
            return m_pristine.at(cell);
        }
    };
    for (const Box& whole : boxesOf(voxels, edit.isRound)) {
        const Box box = whole.within(within);
        if (edit.isRound || edit.mode == HandEdit::Mode::Revert)
            box.forEach([&](glm::ivec3 cell) { draft.set(cell, change(cell, draft.at(cell))); });
        else
            draft.change(box, [&](Voxel voxel) { return change({}, voxel); });
    }
}

} // namespace skerry::city
