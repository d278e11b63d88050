#include "plugins/city/editor/VoxScene.h"
#include "runtime/core/Text.h"

#include <QMap>
#include <QSet>
#include <QtEndian>

namespace skerry::city {

namespace {

constexpr int deepestGraph = 100;
constexpr int mostNodeVisits = 200'000;

using Dictionary = QMap<QByteArray, QByteArray>;

/// Reads little-endian values. Past the end it gives zeros, and remembers.
class VoxCursor {
public:
    explicit VoxCursor(QByteArrayView bytes) : m_rest(bytes) {}

    bool atEnd() const { return m_rest.isEmpty(); }
    bool ranOut() const { return m_ranOut; }

    QByteArrayView bytes(qint64 count)
    {
        m_ranOut = m_ranOut || count < 0 || count > m_rest.size();
        if (m_ranOut)
            return {};
        return std::exchange(m_rest, m_rest.sliced(count)).first(count);
    }

    int number()
    {
        const QByteArrayView four = bytes(4);
        return m_ranOut ? 0 : qFromLittleEndian<qint32>(four.data());
    }

    Dictionary dictionary()
    {
        Dictionary pairs;
        for (int left = number(); left > 0 && !m_ranOut; --left) {
            const QByteArray key = bytes(number()).toByteArray();
            pairs[key] = bytes(number()).toByteArray();
        }
        return pairs;
    }

private:
    QByteArrayView m_rest;
    bool m_ranOut = false;
};

/// What a file without colours of its own has: a cube of six steps, and then ramps of red, green, blue and grey.
std::array<glm::u8vec4, 256> standardColors()
{
    std::array<glm::u8vec4, 256> colors{};
    for (int i = 0; i < 215; ++i)
        colors[1 + i] = {255 - 51 * glm::ivec3(i / 36, i / 6 % 6, i % 6), 255};
    constexpr std::array steps{14, 13, 11, 10, 8, 7, 5, 4, 2, 1};
    for (int i = 0; i < 40; ++i)
        colors[216 + i] = {
            (i < 30 ? glm::ivec3(i / 10 == 0, i / 10 == 1, i / 10 == 2) : glm::ivec3(1)) * 17 * steps[i % 10], 255};
    return colors;
}

/// The turn is a byte: which columns the first two rows use, and then the sign of each row.
std::optional<glm::mat4> transformOf(const Dictionary& frame)
{
    const uint turn = frame.value("_r", "4").toUInt();
    const std::array<uint, 3> columns{turn & 3U, (turn >> 2U) & 3U, 3 - (turn & 3U) - ((turn >> 2U) & 3U)};
    if (columns[0] == columns[1] || std::ranges::max(columns) > 2)
        return std::nullopt;
    const QList<QByteArray> offset = frame.value("_t").simplified().split(' ');
    glm::mat4 matrix(0);
    matrix[3][3] = 1;
    for (int row = 0; row < 3; ++row) {
        matrix[static_cast<int>(columns[row])][row] = (turn >> (4 + row)) & 1U ? -1 : 1;
        matrix[3][row] = static_cast<float>(offset.value(row).toInt());
    }
    return matrix;
}

class VoxReader {
public:
    Result<VoxScene> read(const QByteArray& bytes)
    {
        VoxCursor file(bytes);
        if (file.bytes(4).toByteArray() != "VOX ")
            return Error{Text::tr("This is not a MagicaVoxel file: it does not start with 'VOX '.")};
        file.number();
        m_scene.colors = standardColors();
        // The children of a chunk follow its content, so they are read as if they were its siblings.
        while (!file.atEnd()) {
            const QByteArray kind = file.bytes(4).toByteArray();
            const int size = file.number();
            const int children = file.number();
            VoxCursor content(file.bytes(size));
            SKERRY_CHECK(readChunk(kind, content));
            if (VoxCursor ahead = file; file.ranOut() || content.ranOut() || (ahead.bytes(children), ahead.ranOut()))
                return Error{Text::tr("The file is cut short or damaged. Save it from MagicaVoxel again.")};
        }
        if (!m_nodes.isEmpty())
            SKERRY_CHECK(visit(0, glm::mat4(1), 0));
        else if (!m_scene.models.empty())
            m_scene.instances.push_back({});
        return std::move(m_scene);
    }

private:
    struct Node {
        bool isHidden = false;
        int layer = -1;
        glm::mat4 transform{1};
        std::vector<int> children{};
        std::optional<int> model{};
    };

    Status readChunk(const QByteArray& kind, VoxCursor& content)
    {
        if (kind == "SIZE") {
            m_size = {content.number(), content.number(), content.number()};
        } else if (kind == "XYZI") {
            if (glm::clamp(m_size, 0, 256) != m_size)
                return Error{Text::tr("A model's size is not within 256 voxels each way.")};
            m_scene.models.push_back({m_size, content.bytes(4LL * content.number()).toByteArray()});
        } else if (kind == "RGBA") {
            if (const QByteArrayView colors = content.bytes(4LL * 255); !colors.isEmpty())
                std::memcpy(&m_scene.colors[1], colors.data(), colors.size());
        } else if (kind == "MATL") {
            const auto number = static_cast<uint>(content.number());
            if (const Dictionary material = content.dictionary(); material["_type"] == "_emit" && number < 256)
                m_scene.glows[number] = material.value("_emit", material["_weight"]).toFloat() > 0 ? 1 : 0;
        } else if (kind == "LAYR") {
            if (const int layer = content.number(); content.dictionary().value("_hidden") == "1")
                m_hiddenLayers.insert(layer);
        } else if (kind == "nTRN" || kind == "nGRP" || kind == "nSHP") {
            return readNode(kind, content);
        }
        return {};
    }

    Status readNode(const QByteArray& kind, VoxCursor& content)
    {
        Node& node = m_nodes[content.number()];
        node = {content.dictionary().value("_hidden") == "1"};
        if (kind == "nGRP") {
            for (int left = content.number(); left > 0 && !content.ranOut(); --left)
                node.children.push_back(content.number());
        } else if (kind == "nSHP") {
            if (content.number() > 0)
                node.model = content.number();
        } else {
            node.children.push_back(content.number());
            content.number();
            node.layer = content.number();
            const auto transform = transformOf(content.number() > 0 ? content.dictionary() : Dictionary());
            if (!transform)
                return Error{Text::tr("A node of the scene has a rotation that is not one.")};
            node.transform = *transform;
        }
        return {};
    }

    Status visit(int id, const glm::mat4& parent, int depth)
    {
        const auto node = m_nodes.constFind(id);
        if (node == m_nodes.cend() || (node->model && (*node->model < 0 || *node->model >= std::ssize(m_scene.models))))
            return Error{Text::tr("The scene names a node or a model that the file does not have.")};
        if (depth > deepestGraph || ++m_visits > mostNodeVisits)
            return Error{Text::tr("The scene contains itself, or has more than %1 nodes.").arg(mostNodeVisits)};
        if (node->isHidden || m_hiddenLayers.contains(node->layer))
            return {};
        const glm::mat4 transform = parent * node->transform;
        if (node->model)
            m_scene.instances.push_back({*node->model, transform});
        for (const int child : node->children)
            SKERRY_CHECK(visit(child, transform, depth + 1));
        return {};
    }

    VoxScene m_scene;
    glm::ivec3 m_size{-1};
    QMap<int, Node> m_nodes;
    QSet<int> m_hiddenLayers;
    int m_visits = 0;
};

} // namespace

Result<VoxScene> readVox(const QByteArray& bytes)
{
    return VoxReader().read(bytes);
}

} // namespace skerry::city
