#include "plugins/puzzle/editor/PatternEditing.h"

#include "runtime/core/Text.h"

#include <QImageReader>

#include <numeric>

namespace skerry::puzzle {

namespace {

std::optional<int> valueOfColor(const QColor& color)
{
    if (color.alpha() < 128 || color.hsvSaturation() < 64 || color.value() < 96)
        return 0;
    const int hue = color.hsvHue();
    if (hue < 25 || hue >= 330)
        return 2;
    if (hue >= 258)
        return 3;
    return hue >= 180 ? std::optional(1) : std::nullopt;
}

/// The side of the largest squares that the image is made of.
int enlargementOf(const QImage& image)
{
    int side = std::gcd(image.width(), image.height());
    for (int y = 0; y < image.height() && side > 1; ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (x > 0 && image.pixel(x, y) != image.pixel(x - 1, y))
                side = std::gcd(side, x);
            if (y > 0 && image.pixel(x, y) != image.pixel(x, y - 1))
                side = std::gcd(side, y);
        }
    }
    return side;
}

} // namespace

glm::ivec2 leastSizeOf(const Pattern& pattern)
{
    return glm::max((pattern.layers[0] | pattern.layers[1]).extent().second, 1);
}

Pattern resized(Pattern pattern, glm::ivec2 size)
{
    const CellSet used = pattern.layers[0] | pattern.layers[1];
    const auto [corner, extent] = used.extent();
    pattern.size = glm::clamp(size, leastSizeOf(pattern), glm::ivec2(largestSide));
    const Cell shift = glm::max(corner + extent - pattern.size, 0);
    const Layers before = std::exchange(pattern.layers, {});
    for (const Cell cell : used.cells())
        pattern.layers.setValue(cell - shift, before.valueAt(cell));
    return pattern;
}

Pattern relaid(Pattern pattern, const Pieces& before, const Pieces& after)
{
    for (int layer = 0; layer < layerCount; ++layer)
        pattern.layers.at(layer) =
            (pattern.layers.at(layer) - coveredBy(before).at(layer)) | coveredBy(after).at(layer);
    if (pattern.supply.isAny)
        return pattern;
    for (const Shape shape : allShapes) {
        int change = countsOf(after)[shape] - countsOf(before)[shape];
        for (int index = 0; index < kindCount; ++index) {
            const auto kind = static_cast<Kind>(index);
            const int had = pattern.supply[kind];
            if (shapeOf(kind) == shape)
                pattern.supply[kind] = std::clamp(had + change, 0, Supply::mostOfKind);
            change -= pattern.supply[kind] - had;
        }
    }
    return pattern;
}

Result<Pattern> readPatternImage(const QString& path)
{
    constexpr int largestImage = 512;
    QImageReader reader(path);
    const auto tooLarge = [&](QSize size) {
        return Error{Text::tr("The image has %1×%2 pixels. Use one pixel a cell, %3×%3 at most, or a sharp enlargement "
                              "of that up to %4 pixels.")
                         .arg(size.width())
                         .arg(size.height())
                         .arg(largestSide)
                         .arg(largestImage),
                     path};
    };
    if (std::max(reader.size().width(), reader.size().height()) > largestImage)
        return tooLarge(reader.size());
    const QImage image = reader.read().convertToFormat(QImage::Format_ARGB32);
    if (image.isNull())
        return Error{Text::tr("This is not a whole PNG image: %1.").arg(reader.errorString()), path};
    const int side = std::max(image.width(), image.height()) > largestSide ? enlargementOf(image) : 1;
    Pattern pattern{glm::ivec2(image.width(), image.height()) / side};
    if (std::max(pattern.size.x, pattern.size.y) > largestSide)
        return tooLarge(image.size());
    for (const Cell cell : CellSet::rectangle({0, 0}, pattern.size).cells()) {
        const QColor color = image.pixelColor(cell.x * side, cell.y * side);
        const auto value = valueOfColor(color);
        if (!value)
            return Error{Text::tr("Row %1, column %2 is %3. Use blue for front, red for back, purple for both, and "
                                  "grey or clear for empty.")
                             .arg(cell.y + 1)
                             .arg(cell.x + 1)
                             .arg(color.name()),
                         path};
        pattern.layers.setValue(cell, *value);
    }
    return pattern;
}

} // namespace skerry::puzzle
