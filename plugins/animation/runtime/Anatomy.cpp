#include "plugins/animation/runtime/Anatomy.h"

#include "plugins/animation/runtime/NameWords.h"
#include "runtime/animation/Posing.h"

namespace skerry {

namespace {

enum class Side : int8_t { Right = -1, Middle = 0, Left = 1 };

Side sideOf(const NameWords& name)
{
    if (name.hasStem(u"left") || name.has(u"l"))
        return Side::Left;
    return name.hasStem(u"right") || name.has(u"r") ? Side::Right : Side::Middle;
}

class BodyReader {
public:
    BodyReader(const Model& model, const Rig& rig) : m_model(model), m_rig(rig), m_flesh(rig.parents.size())
    {
        placeNodes(rig, rig.rest, m_places);
        for (size_t node = 0; node < model.rig().parents.size(); ++node)
            m_names.emplace_back(model.nodeNames().at(node));
        for (const Model::Part& part : model.parts()) {
            for (size_t vertex = 0; vertex < part.skinned->skin.size(); ++vertex)
                m_flesh[leadingNode(model, part, vertex)].add(part.resting->vertices[vertex].position);
        }
    }

    /// The chosen node, or else the first that fits the earliest stem. Those that move nothing, as IK targets, never
    /// do.
    int find(const QString& chosen, Side side, const QStringList& stems, const QStringList& unwanted = {}) const
    {
        if (const int node = findNode(m_model, chosen); node >= 0)
            return node;
        for (const QString& stem : stems) {
            for (int node = 0; node < std::ssize(m_names); ++node) {
                const NameWords& name = m_names[node];
                if (sideOf(name) == side && name.hasStem(stem) && !name.hasAnyStem(unwanted) && !isHelper(node) &&
                    movesFlesh(node))
                    return node;
            }
        }
        return -1;
    }

    Arm readArm(const QString& chosenHand, Side side) const
    {
        Arm arm;
        arm.shoulder = find({}, side, {"arm", "shoulder"}, {"armature", "armor", "armour"});
        arm.hand = find(chosenHand, side, {"hand", "wrist", "palm", "paw", "fore", "lower", "arm"},
                        {"leg", "armature", "armor", "armour"});
        if (arm.hand >= 0 && (arm.shoulder < 0 || !branchOf(m_rig, arm.shoulder)[arm.hand]))
            arm.shoulder = arm.hand;
        arm.nodes = branchOf(m_rig, arm.shoulder);
        if (arm.hand < 0) {
            const Bounds& body = m_model.bounds();
            const glm::vec3 beside(side == Side::Left ? body.max.x : body.min.x, body.center().y, body.max.z);
            arm.socket = glm::inverse(m_places[0]) * uprightTransform(beside, 0);
            return arm;
        }
        const std::vector<bool> hand = branchOf(m_rig, arm.hand);
        for (int node = arm.hand + 1; node < std::ssize(hand); ++node) {
            if (hand[node] && isProp(node))
                arm.ownProps.push_back(node);
        }
        arm.socket = glm::inverse(m_places[arm.hand]) * restingSocket(arm);
        return arm;
    }

private:
    glm::vec3 positionOf(int node) const { return m_places[node][3]; }

    bool isHelper(int node) const
    {
        return m_names[node].has(u"ik") || m_names[node].hasAnyStem({"ctrl", "control", "assimp"});
    }

    bool movesFlesh(int root) const
    {
        const std::vector<bool> branch = branchOf(m_rig, root);
        for (size_t node = root; node < branch.size(); ++node) {
            if (branch[node] && !m_flesh[node].isEmpty())
                return true;
        }
        return false;
    }

    /// The importer binds a mesh that has no skin to its own node, as it is.
    bool isProp(int node) const
    {
        const auto isRigid = [node](const Bone& bone) { return bone.node == node && bone.inverseBind == glm::mat4(1); };
        return !m_flesh[node].isEmpty() && !m_names[node].hasAnyStem({"finger", "thumb", "claw", "glove"}) &&
               (m_names[node].hasStem(u"weapon") || std::ranges::any_of(m_rig.bones, isRigid));
    }

    glm::mat4 restingSocket(const Arm& arm) const
    {
        const glm::vec3 joint = positionOf(arm.hand);
        const Bounds& flesh = m_flesh[arm.hand];
        glm::vec3 fist = flesh.isEmpty() ? joint : flesh.center();
        if (!arm.ownProps.empty())
            fist = positionOf(arm.ownProps.front());
        else if (!m_names[arm.hand].hasAnyStem({"hand", "wrist", "palm", "paw"}))
            fist += 0.7F * (fist - joint);
        else if (arm.shoulder != arm.hand)
            fist = joint + directionOf(joint - positionOf(arm.shoulder)) *
                               std::min(glm::distance(joint, fist), 0.04F * m_model.bounds().size().y);

        glm::vec3 y = directionOf(positionOf(arm.shoulder) - (arm.shoulder == arm.hand ? fist : joint));
        if (y == glm::vec3(0) || std::abs(y.z) > 0.95F)
            y = up;
        const glm::vec3 x = glm::normalize(glm::cross(y, glm::vec3(0, 0, 1)));
        return {{x, 0}, {y, 0}, {glm::cross(x, y), 0}, {fist, 1}};
    }

    const Model& m_model;
    const Rig& m_rig;
    std::vector<NameWords> m_names;
    std::vector<glm::mat4> m_places;
    std::vector<Bounds> m_flesh; ///< Of the vertices that each node leads, at rest.
};

} // namespace

Anatomy::Anatomy(const Model& model, const Rig& rig, const LookTraits& look)
{
    const BodyReader body(model, rig);
    torso = body.find(look.torsoBone, Side::Middle, {"spine", "torso", "chest", "abdomen"});
    head = body.find(look.headBone, Side::Middle, {"head", "neck"}, {"mesh"});
    left = body.readArm(look.leftHandBone, Side::Left);
    right = body.readArm(look.rightHandBone, Side::Right);
    upperBody = branchOf(rig, torso);
    for (size_t node = 0; node < upperBody.size(); ++node)
        upperBody[node] = upperBody[node] || left.nodes[node] || right.nodes[node];
}

int findNode(const Model& model, const QString& name)
{
    const auto node = std::ranges::find(model.nodeNames(), name) - model.nodeNames().begin();
    return name.isEmpty() || node >= std::ssize(model.rig().parents) ? -1 : static_cast<int>(node);
}

int leadingNode(const Model& model, const Model::Part& part, size_t vertex)
{
    return model.rig().bones[static_cast<size_t>(part.skinned->skin[vertex].bones[0])].node;
}

} // namespace skerry
