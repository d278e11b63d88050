#include "resources/kit/Gltf.h"

#include "resources/kit/GlbBuffer.h"

#include <algorithm>
#include <map>

namespace skerry::kit {
namespace {

using Component = GlbBuffer::Component;
using Target = GlbBuffer::Target;

template <typename Element, typename Read>
auto column(const std::vector<Element>& elements, Read read)
{
    std::vector<decltype(read(elements[0]))> values;
    values.reserve(elements.size());
    for (const Element& element : elements)
        values.push_back(read(element));
    return values;
}

struct IndexedMesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
};

IndexedMesh weld(const Mesh& mesh)
{
    IndexedMesh welded;
    std::map<std::array<float, 12>, std::uint32_t> known;
    for (const Vertex& vertex : mesh) {
        const auto& [position, normal, color, binding, uv] = vertex;
        const auto joints = static_cast<float>(binding.first * JointCount + binding.second);
        const std::array key{position.x, position.y, position.z, normal.x, normal.y, normal.z,
                             color.r,    color.g,    color.b,    uv.x,     uv.y,     joints};
        const auto [entry, isNew] = known.try_emplace(key, welded.vertices.size());
        if (isNew)
            welded.vertices.push_back(vertex);
        welded.indices.push_back(entry->second);
    }
    return welded;
}

int addPositions(GlbBuffer& buffer, const std::vector<Vertex>& vertices)
{
    const auto positions = column(vertices, [](const Vertex& vertex) { return vertex.position; });
    Vec3 low = positions[0];
    Vec3 high = positions[0];
    for (const Vec3 position : positions) {
        low = glm::min(low, position);
        high = glm::max(high, position);
    }
    const int accessor = buffer.add(positions, "VEC3", Target::Vertices);
    buffer.setBounds(accessor, toJson(low), toJson(high));
    return accessor;
}

// glTF forbids naming a joint twice, and wants 0 in the slots that have no weight.
std::array<std::uint8_t, 4> jointSlots(const Vertex& vertex)
{
    const auto [first, second] = vertex.binding;
    return {first, first == second ? Hips : second, 0, 0};
}

Vec4 jointWeights(const Vertex& vertex)
{
    return vertex.binding.first == vertex.binding.second ? Vec4(1, 0, 0, 0) : Vec4(0.5, 0.5, 0, 0);
}

QJsonObject primitiveJson(GlbBuffer& buffer, const Surface& surface, int material, bool skinned)
{
    const IndexedMesh mesh = weld(surface.mesh);
    QJsonObject attributes{{"POSITION", addPositions(buffer, mesh.vertices)}};
    const auto attribute = [&](const char* name, const char* type, auto read, Component component) {
        attributes[name] = buffer.add(column(mesh.vertices, read), type, Target::Vertices, component);
    };
    attribute("NORMAL", "VEC3", [](const Vertex& vertex) { return vertex.normal; }, Component::Float);
    attribute("COLOR_0", "VEC4", [](const Vertex& vertex) { return Vec4(vertex.color, 1); }, Component::Float);
    if (!surface.texture.empty())
        attribute("TEXCOORD_0", "VEC2", [](const Vertex& vertex) { return vertex.uv; }, Component::Float);
    if (skinned) {
        attribute("JOINTS_0", "VEC4", jointSlots, Component::Byte);
        attribute("WEIGHTS_0", "VEC4", jointWeights, Component::Float);
    }
    return {{"attributes", attributes},
            {"indices", buffer.add(mesh.indices, "SCALAR", Target::Indices, Component::Index)},
            {"material", material}};
}

void addMesh(QJsonObject& document, GlbBuffer& buffer, const Model& model, const QString& name)
{
    QJsonArray primitives;
    QJsonArray materials;
    QJsonArray textures;
    QJsonArray images;
    for (const Surface& surface : model.surfaces) {
        const QString texture = QString::fromStdString(surface.texture);
        QJsonObject pbr{{"baseColorFactor", toJson(Vec4(1))}, {"metallicFactor", 0}, {"roughnessFactor", 1}};
        if (!texture.isEmpty()) {
            const int image = appendIndexed(images, {{"uri", texture}});
            pbr["baseColorTexture"] = QJsonObject{{"index", appendIndexed(textures, {{"source", image}})}};
        }
        const QString materialName = texture.isEmpty() ? "painted" : texture.section('.', 0, 0);
        const int material = appendIndexed(materials, {{"name", materialName}, {"pbrMetallicRoughness", pbr}});
        primitives.append(primitiveJson(buffer, surface, material, !model.bones.empty()));
    }
    document["meshes"] = QJsonArray{QJsonObject{{"name", name}, {"primitives", primitives}}};
    document["materials"] = materials;
    if (!textures.isEmpty()) {
        document["textures"] = textures;
        document["images"] = images;
    }
}

Vec3 offsetOf(const std::vector<Bone>& bones, int joint)
{
    return bones[joint].position - (joint == 0 ? Vec3(0) : bones[bones[joint].parent].position);
}

// The joints must be the first nodes, so that a Joint is also its node's index.
QJsonObject skinJson(GlbBuffer& buffer, const std::vector<Bone>& bones, QJsonArray& nodes)
{
    QJsonArray joints;
    std::vector<glm::mat4> inverseBinds;
    for (int joint = 0; joint < std::ssize(bones); ++joint) {
        QJsonObject node{{"name", bones[joint].name}, {"translation", toJson(offsetOf(bones, joint))}};
        QJsonArray children;
        for (int child = 0; child < std::ssize(bones); ++child) {
            if (bones[child].parent == joint)
                children.append(child);
        }
        if (!children.isEmpty())
            node["children"] = children;
        joints.append(appendIndexed(nodes, node));
        inverseBinds.emplace_back(1)[3] = Vec4(-bones[joint].position, 1);
    }
    return {{"joints", joints}, {"skeleton", int{Hips}}, {"inverseBindMatrices", buffer.add(inverseBinds, "MAT4")}};
}

QJsonObject animationJson(GlbBuffer& buffer, const std::vector<Bone>& bones, const Clip& clip)
{
    const int count = static_cast<int>(clip.frames.size());
    std::vector<float> times(count);
    for (int frame = 0; frame < count; ++frame)
        times[frame] = clip.seconds * ratio(frame, count - 1);
    const int input = buffer.add(times, "SCALAR");
    buffer.setBounds(input, {0}, {clip.seconds});

    QJsonArray samplers;
    QJsonArray channels;
    const auto channel = [&](int node, const char* path, int output) {
        const int sampler =
            appendIndexed(samplers, {{"input", input}, {"output", output}, {"interpolation", "LINEAR"}});
        channels.append(QJsonObject{{"sampler", sampler}, {"target", QJsonObject{{"node", node}, {"path", path}}}});
    };
    for (int joint = 0; joint < std::ssize(bones); ++joint) {
        const Vec3 rest = offsetOf(bones, joint);
        const auto positions = column(clip.frames, [&](const Frame& frame) { return rest + frame.shifts[joint]; });
        if (std::ranges::count(positions, rest) < count)
            channel(joint, "translation", buffer.add(positions, "VEC3"));
        const auto rotations = column(clip.frames, [joint](const Frame& frame) {
            const Quat turn = frame.rotations[joint];
            return Vec4(turn.x, turn.y, turn.z, turn.w);
        });
        if (std::ranges::count(rotations, Vec4(0, 0, 0, 1)) < count)
            channel(joint, "rotation", buffer.add(rotations, "VEC4"));
    }
    return {{"name", QString::fromStdString(clip.name)}, {"samplers", samplers}, {"channels", channels}};
}

} // namespace

QByteArray encodeGlb(const Model& model, const QString& name)
{
    GlbBuffer buffer;
    QJsonObject document;
    addMesh(document, buffer, model, name);

    QJsonArray nodes;
    QJsonArray roots;
    QJsonObject meshNode{{"name", name}, {"mesh", 0}};
    if (!model.bones.empty()) {
        document["skins"] = QJsonArray{skinJson(buffer, model.bones, nodes)};
        meshNode["skin"] = 0;
        roots.append(int{Hips});
    }
    roots.append(appendIndexed(nodes, meshNode));
    document["nodes"] = nodes;
    document["scenes"] = QJsonArray{QJsonObject{{"nodes", roots}}};
    document["scene"] = 0;

    QJsonArray animations;
    for (const Clip& clip : model.clips)
        animations.append(animationJson(buffer, model.bones, clip));
    if (!animations.isEmpty())
        document["animations"] = animations;
    return buffer.pack(document);
}

} // namespace skerry::kit
