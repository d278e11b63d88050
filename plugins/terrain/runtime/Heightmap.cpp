#include "plugins/terrain/runtime/Heightmap.h"

namespace skerry {

Heightmap::Heightmap(Data data) : m_heights(data.size), m_units(data.units)
{
    Excerpt<uint16_t> all({});
    all.area = m_heights.area();
    all.width = data.size.x;
    all.values = std::move(data.samples);
    m_heights.write(all);
}

} // namespace skerry
