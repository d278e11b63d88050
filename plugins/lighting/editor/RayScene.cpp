#include "plugins/lighting/editor/RayScene.h"

#include <embree3/rtcore.h>

namespace skerry::light {

namespace {

std::shared_ptr<RTCSceneTy> newScene(RTCDevice device)
{
    std::shared_ptr<RTCSceneTy> scene(rtcNewScene(device), rtcReleaseScene);
    // Or rays would slip between the triangles of a sealed room.
    rtcSetSceneFlags(scene.get(), RTC_SCENE_FLAG_ROBUST);
    return scene;
}

void attach(RTCScene scene, RTCGeometry geometry)
{
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(scene, geometry);
    rtcReleaseGeometry(geometry);
}

std::shared_ptr<RTCSceneTy> treeOf(RTCDevice device, const Mesh& mesh)
{
    RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    auto* positions = static_cast<glm::vec3*>(rtcSetNewGeometryBuffer(
        geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, sizeof(glm::vec3), mesh.vertices.size()));
    std::ranges::transform(mesh.vertices, positions, &Vertex::position);
    auto* indices = static_cast<uint32_t*>(rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                                                   3 * sizeof(uint32_t), mesh.indices.size() / 3));
    std::ranges::copy(mesh.indices, indices);
    auto tree = newScene(device);
    attach(tree.get(), geometry);
    rtcCommitScene(tree.get());
    return tree;
}

RTCRay toEmbree(const Ray& ray, float reach)
{
    return {ray.origin.x,
            ray.origin.y,
            ray.origin.z,
            0,
            ray.direction.x,
            ray.direction.y,
            ray.direction.z,
            0,
            reach,
            ~0U,
            0,
            0};
}

glm::vec3 albedoAt(const Frame::Draw& draw, unsigned triangle, glm::vec3 weights)
{
    const Material& material = *draw.material;
    glm::vec3 root(0);
    glm::vec2 uv(0);
    for (int corner = 0; corner < 3; ++corner) {
        const Vertex& vertex = draw.mesh->vertices[draw.mesh->indices[3 * triangle + corner]];
        root += glm::vec3(vertex.color) * (weights[corner] / 255);
        uv += vertex.uv * weights[corner];
    }
    glm::vec3 albedo = root * root * glm::vec3(material.color * draw.instance.tint);
    if (const Texture* texture = material.texture.get(); texture && material.textureLayers == 0) {
        const glm::ivec2 texel = glm::clamp(glm::ivec2(glm::fract(uv * material.tiling) * glm::vec2(texture->size)),
                                            {0, 0}, texture->size - 1);
        const auto* bytes =
            reinterpret_cast<const uint8_t*>(texture->pixels.constData()) + 4 * (texel.y * texture->size.x + texel.x);
        albedo *= glm::vec3(linearOf(bytes[0]), linearOf(bytes[1]), linearOf(bytes[2]));
    }
    return glm::min(albedo, 1.0F);
}

} // namespace

MeshTrees::MeshTrees() : device(rtcNewDevice(nullptr), rtcReleaseDevice) {}

RayScene::RayScene(std::vector<Surface> surfaces, MeshTrees& trees)
    : m_surfaces(std::move(surfaces)), m_scene(newScene(trees.device.get()))
{
    auto earlier = std::exchange(trees.byMesh, {});
    for (const Surface& surface : m_surfaces) {
        auto& tree = trees.byMesh[surface.mesh];
        if (!tree)
            tree =
                earlier.contains(surface.mesh) ? earlier[surface.mesh] : treeOf(trees.device.get(), *surface.draw.mesh);
        const glm::mat4& transform = surface.draw.instance.transform;
        RTCGeometry instance = rtcNewGeometry(trees.device.get(), RTC_GEOMETRY_TYPE_INSTANCE);
        rtcSetGeometryInstancedScene(instance, tree.get());
        rtcSetGeometryTransform(instance, 0, RTC_FORMAT_FLOAT4X4_COLUMN_MAJOR, &transform);
        attach(m_scene.get(), instance);
        m_normalMatrices.push_back(glm::transpose(glm::inverse(glm::mat3(transform))));
    }
    rtcCommitScene(m_scene.get());
}

std::optional<RayScene::Hit> RayScene::cast(const Ray& ray, float reach) const
{
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    RTCRayHit query{toEmbree(ray, reach), {}};
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    rtcIntersect1(m_scene.get(), &context, &query);
    if (query.hit.geomID == RTC_INVALID_GEOMETRY_ID)
        return std::nullopt;

    const RTCHit& hit = query.hit;
    const Frame::Draw& draw = m_surfaces[hit.instID[0]].draw;
    const glm::vec3 front = glm::normalize(m_normalMatrices[hit.instID[0]] * glm::vec3(hit.Ng_x, hit.Ng_y, hit.Ng_z));
    const bool isBehind = glm::dot(front, ray.direction) > 0;
    const glm::vec3 face = isBehind ? -front : front;
    return Hit{{ray.at(query.ray.tfar), face, face},
               albedoAt(draw, hit.primID, {1 - hit.u - hit.v, hit.u, hit.v}),
               query.ray.tfar,
               isBehind && !draw.material->doubleSided};
}

bool RayScene::isBlocked(const Ray& ray, float reach) const
{
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    RTCRay query = toEmbree(ray, reach);
    rtcOccluded1(m_scene.get(), &context, &query);
    return query.tfar < 0;
}

} // namespace skerry::light
