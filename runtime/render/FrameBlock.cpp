#include "runtime/render/FrameBlock.h"

namespace skerry {

namespace {

struct LightData {
    glm::vec4 place{};
    glm::vec4 color{};
};

/// The lights that look largest. The last fade as they near the cut, so that none pops in or out.
std::array<LightData, mostPointLights> chosenLights(const Frame& frame, size_t most)
{
    std::vector<std::pair<float, const PointLight*>> seen;
    for (const PointLight& light : frame.lights) {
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
        lights[i] = {{light->position - frame.camera().position, 1 / (light->reach * light->reach)},
                     {light->color * fade, 1}};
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
    block(glm::mix(horizonOf(lighting), lighting.sky, 0.3F) * glm::vec3(0.98F, 0.97F, 1.18F), 0.0F);
    block(horizonOf(lighting) * lighting.fogTint, flag(!list.shadow().cascades().empty()));
    block(camera.forward() - across - above, std::max(1.0F, std::round(height / 260)));
    block(across * 2.0F, flag(list.hasGlow()));
    block(above * 2.0F, 2 * half / height);

    std::array<glm::vec4, mostCascades> cascades{};
    std::ranges::transform(list.shadow().cascades(), cascades.begin(), [](const SunShadow::Cascade& cascade) {
        return glm::vec4(cascade.center, 1 / cascade.radius, cascade.texel);
    });
    block(cascades);
    for (const LightData& light : chosenLights(frame, static_cast<size_t>(preset.pointLights)))
        block(light.place, light.color);
    return block.bytes();
}

} // namespace skerry
