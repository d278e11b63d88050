#pragma once

#include "runtime/core/Geometry.h"

#include <QList>

#include <algorithm>
#include <memory>
#include <numeric>
#include <span>
#include <vector>

namespace skerry {

/// A rectangle of columns and rows, both ends included. Empty until something is added.
struct Area {
    glm::ivec2 first{1 << 24};
    glm::ivec2 last{-(1 << 24)};

    static Area ofSize(glm::ivec2 size) { return {{0, 0}, size - 1}; }

    /// The whole numbers that enclose two corners.
    static Area around(glm::vec2 low, glm::vec2 high)
    {
        constexpr float far = 1 << 23;
        return {glm::floor(glm::clamp(low, -far, far)), glm::ceil(glm::clamp(high, -far, far))};
    }

    bool isEmpty() const { return first.x > last.x || first.y > last.y; }
    glm::ivec2 size() const { return glm::max(last - first + 1, 0); }
    Area grown(int margin) const { return {first - margin, last + margin}; }
    Area within(const Area& other) const { return {glm::max(first, other.first), glm::min(last, other.last)}; }
    void add(const Area& other) { *this = {glm::min(first, other.first), glm::max(last, other.last)}; }

    /// The squares of `side` that it touches, which must be a power of two.
    Area inSquaresOf(int side) const
    {
        return isEmpty() ? Area() : Area{(first & -side) / side, (last & -side) / side};
    }

    template <typename Visit>
    void forEach(Visit visit) const
    {
        for (int row = first.y; row <= last.y; ++row) {
            for (int column = first.x; column <= last.x; ++column)
                visit(glm::ivec2(column, row));
        }
    }
};

/// Copies share their rows, so changing one value of a copy costs a row and not the whole.
template <typename T>
class Grid {
public:
    Grid() = default;
    explicit Grid(glm::ivec2 size, const T& fill = {}) : m_size(size), m_rows(size.y, QList<T>(size.x, fill)) {}

    Area area() const { return Area::ofSize(m_size); }
    const T& operator[](glm::ivec2 place) const { return m_rows[place.y][place.x]; }
    void set(glm::ivec2 place, T value) { m_rows[place.y][place.x] = std::move(value); }

private:
    glm::ivec2 m_size{};
    QList<QList<T>> m_rows;
};

/// A plain copy of some samples, addressed as they are in the whole.
template <typename T>
struct Excerpt {
    explicit Excerpt(const Area& covered, const T& fill = {})
        : area(covered), width(covered.size().x), values(static_cast<size_t>(width) * covered.size().y, fill)
    {}

    T& operator[](glm::ivec2 sample) { return values[indexOf(sample)]; }
    const T& operator[](glm::ivec2 sample) const { return values[indexOf(sample)]; }
    size_t indexOf(glm::ivec2 sample) const { return (sample.y - area.first.y) * width + sample.x - area.first.x; }

    Area area;
    int width;
    std::vector<T> values;
};

inline constexpr int tileSide = 64;

inline Area samplesOfTile(glm::ivec2 tile)
{
    return {tile * tileSide, (tile + 1) * tileSide - 1};
}

/// A value for each sample, kept in tiles that never change. Copies share all but the tiles that are replaced.
template <typename T>
class Raster {
public:
    using Tile = std::array<T, tileSide * tileSide>;
    using TileHandle = std::shared_ptr<const Tile>;

    Raster() = default;
    explicit Raster(glm::ivec2 size, const T& fill = {}) : m_size(size)
    {
        auto blank = std::make_shared<Tile>();
        blank->fill(fill);
        m_blank = blank;
        m_tiles = Grid<TileHandle>((size + tileSide - 1) / tileSide, m_blank);
    }

    glm::ivec2 size() const { return m_size; }
    Area area() const { return Area::ofSize(m_size); }
    Area tiles() const { return m_tiles.area(); }
    const TileHandle& tile(glm::ivec2 place) const { return m_tiles[place]; }
    void setTile(glm::ivec2 place, TileHandle replacement) { m_tiles.set(place, std::move(replacement)); }

    /// Whether nothing was ever written to the tiles under an area.
    bool isBlank(const Area& samples) const
    {
        bool blank = true;
        tilesUnder(samples).forEach([&](glm::ivec2 place) { blank = blank && tile(place) == m_blank; });
        return blank;
    }

    Area tilesUnder(const Area& samples) const { return samples.within(area()).inSquaresOf(tileSide); }

    /// Beyond the edge the nearest sample stands in.
    const T& at(glm::ivec2 sample) const
    {
        const int column = std::clamp(sample.x, 0, m_size.x - 1);
        const int row = std::clamp(sample.y, 0, m_size.y - 1);
        return (*tile({column / tileSide, row / tileSide}))[row % tileSide * tileSide + column % tileSide];
    }

    /// With a `step`, the area counts every so many samples.
    Excerpt<T> read(const Area& wanted, int step = 1) const
    {
        Excerpt<T> excerpt(wanted);
        T* next = excerpt.values.data();
        for (int row = wanted.first.y; row <= wanted.last.y; ++row) {
            for (int column = wanted.first.x; column <= wanted.last.x;) {
                const bool isRun = step == 1 && column >= 0 && column < m_size.x;
                const int end = isRun ? std::min({column | (tileSide - 1), wanted.last.x, m_size.x - 1}) : column;
                next = std::copy_n(&at(glm::ivec2(column, row) * step), end - column + 1, next);
                column = end + 1;
            }
        }
        return excerpt;
    }

    /// Replaces only the tiles that come out different.
    void write(const Excerpt<T>& excerpt)
    {
        tilesUnder(excerpt.area).forEach([&](glm::ivec2 place) {
            const Area part = samplesOfTile(place).within(excerpt.area).within(area());
            auto changed = std::make_shared<Tile>(*tile(place));
            for (int row = part.first.y; row <= part.last.y; ++row) {
                std::copy_n(&excerpt[{part.first.x, row}], part.size().x,
                            &(*changed)[row % tileSide * tileSide + part.first.x % tileSide]);
            }
            if (*changed != *tile(place))
                setTile(place, std::move(changed));
        });
    }

    /// The samples of one tile that differ from another raster's.
    Area differenceFrom(const Raster& other, glm::ivec2 place) const
    {
        Area found;
        for (int row = 0; row < tileSide && tile(place) != other.tile(place); ++row) {
            const T* ours = tile(place)->data() + row * tileSide;
            const T* theirs = other.tile(place)->data() + row * tileSide;
            if (std::equal(ours, ours + tileSide, theirs))
                continue;
            glm::ivec2 ends(0, tileSide - 1);
            while (ours[ends[0]] == theirs[ends[0]])
                ++ends[0];
            while (ours[ends[1]] == theirs[ends[1]])
                --ends[1];
            found.add({place * tileSide + glm::ivec2(ends[0], row), place * tileSide + glm::ivec2(ends[1], row)});
        }
        return found;
    }

private:
    glm::ivec2 m_size{};
    TileHandle m_blank;
    Grid<TileHandle> m_tiles;
};

} // namespace skerry
