#include "runtime/render/FrameBlock.h"

#include "runtime/draw/BakedLight.h"

namespace skerry {

namespace {

struct LightData {
    glm::vec4 place{};
    glm::vec4 color{};
    glm::vec4 beam{};
};

/// The low preset has no time for cones, and has a smaller light farther along the beam instead.
LightData dataOf(PointLight light, glm::vec3 eye, float fade, bool hasCones)
{
    if (!hasCones && light.cone > -1) {
        const float narrowness = (light.cone + 1) / 2;
        light.position += light.direction * (0.35F * light.reach * narrowness);
        light.reach *= 1 - 0.35F * narrowness;
    }
    // Its edge is soft over a fifth of the cone. The shader multiplies by a cosine, and adds.
    const float sharpness = 5 / std::max(1 - light.cone, 1e-3F);
    return {{light.position - eye, 1 / (light.reach * light.reach)},
            {light.color * fade, 1},
            light.cone > -1 ? glm::vec4(-light.direction, -light.cone) * sharpness : glm::vec4(0, 0, 0, 1)};
}

/// The lights that look largest. The last fade as they near the cut, so that none pops in or out.
std::array<LightData, mostPointLights> chosenLights(const Frame& frame, const Preset& preset)
{
    const auto most = static_cast<size_t>(preset.pointLights);
    std::vector<std::pair<float, const PointLight*>> seen;
    for (const PointLight& light : frame.lights) {
        if (frame.bakedLight && frame.bakedLight->holds(light))
            continue;
        const float brightness = std::max({light.color.r, light.color.g, light.color.b});
        const float distance = glm::distance(light.position, frame.camera().position);
        if (light.reach > 0 && brightness > 0 &&
            frame.isInView(Bounds{light.position, light.position}.grown(light.reach)))
            seen.emplace_back(std::sqrt(brightness) * light.reach / (distance + light.reach), &light);
    }
    std::ranges::stable_sort(seen, std::greater(), [](const auto& entry) { return entry.first; });
    const float cut = seen.size() > most ? seen[most].first : 0;
    std::array<LightData, mostPointLights> lights{};
    for (size_t i = 0; i < std::min(most, seen.size()); ++i) {
        const auto [weight, light] = seen[i];
        const float fade = std::min(1.0F, 6 * (1 - cut / weight));
        lights[i] = dataOf(*light, frame.camera().position, fade, preset.isFine);
    }
    return lights;
}

glm::vec3 horizonOf(const Lighting& lighting)
{
    const glm::vec3& sky = lighting.sky;
    return glm::mix(sky, glm::vec3(std::max({sky.r, sky.g, sky.b})), 0.62F);
}

/// In perspective, the level takes the far half of the depth range, and leaves the near half to what is in the hand.
glm::mat4 depthSharingProjection(const Camera& camera, float aspect)
{
    glm::mat4 matrix = camera.viewProjection(aspect);
    if (camera.parallelDistance > 0)
        return matrix;
    for (int column = 0; column < 4; ++column)
        matrix[column].z = matrix[column].w;
    matrix[3].z -= Camera::nearPlane;
    return matrix;
}

} // namespace

QByteArray frameBlockOf(const Frame& frame, const DrawList& list, const Preset& preset, glm::ivec2 sceneSize)
{
    const Camera& camera = frame.camera();
    const Lighting& lighting = frame.lighting;
    const float aspect = frame.size().x / frame.size().y;
    const float half = std::tan(camera.fieldOfView / 2);
    const glm::vec3 across = camera.right() * half * aspect;
    const glm::vec3 above = camera.above() * half;
    const auto height = static_cast<float>(sceneSize.y);
    const auto flag = [](bool isOn) { return isOn ? 1.0F : 0.0F; };

    ByteWriter block;
    block(depthSharingProjection(camera, aspect), list.shadow().toSun());
    block(camera.position, frame.seconds);
    block(lighting.sky, flag(lighting.isUnlit));
    block(lighting.sun, camera.parallelDistance / Camera::farPlane);
    block(lighting.towardSun, camera.parallelDistance > 0 ? 0.0F : 1 / lighting.fogDistance);
    block(horizonOf(lighting), 0.0F);
    block(horizonOf(lighting) * lighting.fogTint, flag(!list.shadow().cascades().empty()));
    block(camera.forward() - across - above, std::max(1.0F, std::round(height / 260)));
    block(across * 2.0F, flag(list.hasGlow()));
    block(above * 2.0F, 2 * half / height);

    std::array<glm::vec4, mostCascades> cascades{};
    std::ranges::transform(list.shadow().cascades(), cascades.begin(), [](const SunShadow::Cascade& cascade) {
        return glm::vec4(cascade.center, 1 / cascade.radius, cascade.texel);
    });
    block(cascades);
    for (const LightData& light : chosenLights(frame, preset))
        block(light.place, light.color, light.beam);
    return block.bytes();
}

} // namespace skerry
