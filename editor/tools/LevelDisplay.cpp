#include "editor/tools/LevelDisplay.h"

#include "editor/document/Arranging.h"
#include "runtime/draw/BakedLight.h"
#include "runtime/scene/Prefabs.h"

#include <QFile>

namespace skerry {

namespace {

constexpr float iconRange = 250;
constexpr size_t mostIcons = 100;
constexpr qreal iconSide = 26; ///< In the HUD's units.

/// An icon stands on its entity's position.
QRectF iconArea(const View& view, glm::vec2 pixel)
{
    return {view.toHud(pixel) - QPointF(iconSide / 2, iconSide + 2), QSizeF(iconSide, iconSide)};
}

QString iconFile(const Entity& entity)
{
    const QString path = ":/skerry/icons/" + iconNameOf(entity) + ".svg";
    return QFile::exists(path) ? path : ":/skerry/icons/entity.svg";
}

} // namespace

QString iconNameOf(const Entity& entity)
{
    if (entity.has<PrefabLink>())
        return typeOf<PrefabLink>().name;
    return entity.components.isEmpty() ? "entity" : entity.components.firstKey();
}

LevelDisplay::LevelDisplay(Workbench& bench) : m_bench(bench)
{
    connect(&bench, &Workbench::entitiesRestaged, this, &LevelDisplay::followEdit);
    connect(&bench.document(), &Document::selectionChanged, this, [this] { m_highlighted.reset(); });
    followEdit(bench.document().level().entities.keys());
}

void LevelDisplay::followEdit(const EntityIds& ids)
{
    m_highlighted.reset();
    const Document& document = m_bench.document();
    for (const EntityId& id : ids) {
        if (m_iconPositions.contains(id)) {
            const glm::vec3 position = m_iconPositions.take(id);
            m_icons.remove(id, {position, position});
        }
        if (document.level().entities.contains(id) && surfaceBounds(id).isEmpty()) {
            const glm::vec3 position = m_iconPositions[id] = document.level().worldTransform(id)[3];
            m_icons.insert(id, {position, position}, position);
        }
    }
}

Bounds LevelDisplay::surfaceBounds(const EntityId& id) const
{
    Bounds bounds = m_bench.stage().boundsOf(id);
    bounds.add(m_bench.markers().boundsOf(id));
    return bounds;
}

Bounds LevelDisplay::boundsOf(const EntityId& id) const
{
    const Document& document = m_bench.document();
    Bounds bounds;
    for (const EntityId& member : document.withDescendants({id})) {
        bounds.add(surfaceBounds(member));
        if (m_iconPositions.contains(member) && !document.hasChildren(member))
            bounds.add(m_iconPositions[member]);
    }
    if (bounds.isEmpty())
        bounds.add(glm::vec3(document.level().worldTransform(id)[3]));
    return bounds;
}

std::vector<LevelDisplay::ShownIcon> LevelDisplay::iconsInView(const View& view) const
{
    const Frustum frustum(view.camera.viewProjection(view.size.x / view.size.y));
    const auto isInView = [&](const Bounds& bounds) {
        return view.camera.apparentDistance(bounds) < iconRange && frustum.touches(bounds);
    };
    const Document& document = m_bench.document();
    std::vector<ShownIcon> icons;
    m_icons.search(isInView, [&](const EntityId& id, glm::vec3 position) {
        const bool isGroup = document.hasChildren(id) && document.level().entities[id].components.isEmpty();
        if (const auto pixel = view.project(position); pixel && !isGroup && !m_bench.hidden().contains(id))
            icons.push_back({id, *pixel, glm::distance(position, view.camera.position)});
    });
    std::ranges::sort(icons, {}, &ShownIcon::distance);
    icons.resize(std::min(icons.size(), mostIcons));
    return icons;
}

void LevelDisplay::draw(Frame& frame) const
{
    const Document& document = m_bench.document();
    if (!m_highlighted) {
        const EntityIds ids = document.withDescendants(document.selection());
        m_highlighted.emplace(ids.begin(), ids.end());
    }
    frame.bakedLight = m_bench.assets()->light().get();
    m_bench.stage().draw(frame, m_bench.hidden(), *m_highlighted);
    m_bench.markers().draw(frame, m_bench.hidden(), *m_highlighted);

    const View view{frame.camera(), frame.size()};
    const std::vector<ShownIcon> icons = iconsInView(view);
    for (auto shown = icons.size(); shown-- > 0;) {
        const QRectF area = iconArea(view, icons[shown].pixel);
        if (m_highlighted->contains(icons[shown].id))
            frame.hud.add(HudShape::Box, area.adjusted(-2, -2, 2, 2), 0xffff9e1a);
        frame.hud.add(HudShape::Box, area, hud::ink);
        frame.hud.items.push_back(
            {HudShape::Picture, area.adjusted(5, 5, -5, -5), {}, iconFile(document.level().entities[icons[shown].id])});
    }
}

std::optional<EntityId> LevelDisplay::pick(const View& view, glm::vec2 pixel) const
{
    for (const ShownIcon& shown : iconsInView(view)) {
        if (isPickable(shown.id) && iconArea(view, shown.pixel).contains(view.toHud(pixel)))
            return shown.id;
    }
    const auto accepts = [this](const EntityId& id) { return isPickable(id); };
    auto nearest = m_bench.stage().raycast(view.rayThrough(pixel), accepts);
    if (const auto marker = m_bench.markers().raycast(view.rayThrough(pixel), accepts);
        marker && (!nearest || marker->distance < nearest->distance))
        nearest = marker;
    if (!nearest)
        return std::nullopt;

    const Document& document = m_bench.document();
    const auto instance = instanceOf(document.level().entities, nearest->entity);
    const bool isInside = !document.selection().isEmpty() &&
                          instanceOf(document.level().entities, document.selection().last()) == instance;
    return instance && !isInside ? instance : nearest->entity;
}

EntityIds LevelDisplay::pickInBox(const View& view, glm::vec2 low, glm::vec2 high) const
{
    const glm::mat4 matrix = view.camera.viewProjection(view.size.x / view.size.y);
    const auto isInside = [&](glm::vec3 point) {
        const glm::vec4 clip = matrix * glm::vec4(point, 1);
        const glm::vec2 pixel = (glm::vec2(clip.x, -clip.y) / clip.w + 1.0F) * view.size * 0.5F;
        return clip.w > 0 && glm::clamp(pixel, low, high) == pixel;
    };
    const Document& document = m_bench.document();
    EntityIds found;
    for (auto id = document.level().entities.keyBegin(); id != document.level().entities.keyEnd(); ++id) {
        const Bounds own = surfaceBounds(*id);
        if (!isPickable(*id) || (own.isEmpty() && document.hasChildren(*id)))
            continue;
        // The middles of its sides, since the corners of a box reach well beyond most shapes.
        const Bounds bounds = own.isEmpty() ? boundsOf(*id) : own;
        const glm::mat3 reach = glm::mat3(composeTransform({}, {}, bounds.size() / 2.0F));
        if (std::ranges::all_of(std::array{0, 1, 2}, [&](int axis) {
                return isInside(bounds.center() + reach[axis]) && isInside(bounds.center() - reach[axis]);
            }))
            found.append(*id);
    }
    return found;
}

void LevelDisplay::dropSelectionToGround() const
{
    Document& document = m_bench.document();
    const EntityIds falling = document.withDescendants(document.selection());
    const QSet<EntityId> ignored = m_bench.hidden() + QSet<EntityId>(falling.begin(), falling.end());
    shiftSelection(document, Text::tr("Drop to Ground"), [&](const EntityId& id) {
        // An origin at the base is the model's word on where the ground goes; one in the middle is not.
        const Bounds bounds = boundsOf(id);
        glm::vec3 foot = document.level().worldTransform(id)[3];
        if (foot.y - bounds.min.y > bounds.size().y / 3)
            foot.y = bounds.min.y;
        const glm::vec3 start(foot.x, std::max(bounds.center().y, foot.y + 0.01F), foot.z);
        for (const Ray ray : {Ray{start, -up}, Ray{start, up}}) {
            if (const auto hit = m_bench.stage().raycast(ray, ignored))
                return ray.at(hit->distance) - foot;
        }
        return glm::vec3(0);
    });
}

} // namespace skerry
