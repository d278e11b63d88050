#pragma once

#include <QString>

#include <assimp/scene.h>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace skerry {

inline glm::vec3 fromAssimp(const aiVector3D& vector)
{
    return {vector.x, vector.y, vector.z};
}

inline glm::vec4 fromAssimp(const aiColor4D& color)
{
    return {color.r, color.g, color.b, color.a};
}

inline glm::quat fromAssimp(const aiQuaternion& rotation)
{
    return {rotation.w, rotation.x, rotation.y, rotation.z};
}

inline glm::mat4 fromAssimp(const aiMatrix4x4& matrix)
{
    return glm::transpose(glm::make_mat4(matrix[0]));
}

inline aiMatrix4x4 toAssimp(const glm::mat4& matrix)
{
    aiMatrix4x4 converted;
    for (int row = 0; row < 4; ++row) {
        for (int column = 0; column < 4; ++column)
            converted[row][column] = matrix[column][row];
    }
    return converted;
}

inline QString fromAssimp(const aiString& text)
{
    return QString::fromUtf8(text.C_Str());
}

} // namespace skerry
