#pragma once

#include "runtime/simulation/LookTraits.h"

namespace skerry {

/// Nodes are -1 where the model has no such part.
struct Arm {
    int shoulder = -1;
    int hand = -1; ///< The same as the shoulder, if the arm is one piece.

    /// In the hand's node: the middle of the fist, with +Y up the forearm and +Z the way that a sword points, at the
    /// model's scale. With no hand it is in the root node, beside the body.
    glm::mat4 socket{1};

    std::vector<bool> nodes;   ///< For each node, whether it belongs to the arm.
    std::vector<int> ownProps; ///< Weapons and shields that the model has in this hand.
};

/// The parts of a character's model that the game moves by itself, found by the names of its nodes.
struct Anatomy {
    /// `rig` is the model's, or a lone root for a model that has none.
    Anatomy(const Model& model, const Rig& rig, const LookTraits& look);

    int torso = -1;
    int head = -1;
    Arm left;
    Arm right;
    std::vector<bool> upperBody; ///< For each node.
};

/// By its whole name; -1 if there is none.
int findNode(const Model& model, const QString& name);

/// The node that moves a vertex of a part most.
int leadingNode(const Model& model, const Model::Part& part, size_t vertex);

} // namespace skerry
