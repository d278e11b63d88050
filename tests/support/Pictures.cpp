#include "tests/support/Pictures.h"

namespace skerry {

Photographer::Photographer(Quality quality)
{
    m_surface.create();
    m_renderer.emplace(m_surface).setQuality(quality);
}

int countPixels(const QImage& image, const QRect& area, const std::function<bool(QColor)>& matches)
{
    int count = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x)
            count += matches(image.pixelColor(x, y)) ? 1 : 0;
    }
    return count;
}

int countChanged(const QImage& before, const QImage& after, int tolerance)
{
    int count = 0;
    for (int y = 0; y < before.height(); ++y) {
        for (int x = 0; x < before.width(); ++x) {
            const QRgb a = before.pixel(x, y);
            const QRgb b = after.pixel(x, y);
            const int most =
                std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
            count += most > tolerance ? 1 : 0;
        }
    }
    return count;
}

QColor colorAt(const QImage& image, const Frame& frame, glm::vec3 point)
{
    const glm::ivec2 pixel(frame.camera().project(point, frame.size()).value());
    return image.pixelColor(pixel.x, pixel.y);
}

} // namespace skerry
