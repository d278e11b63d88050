#pragma once

#include "plugins/puzzle/runtime/Pattern.h"
#include "plugins/puzzle/runtime/Solver.h"
#include "runtime/draw/Material.h"
#include "runtime/scene/Asset.h"

namespace skerry::puzzle {

/// A pattern with what its import found out.
class PatternAsset : public Asset {
public:
    static constexpr auto kind = "pattern";
    static constexpr int version = 1;

    struct Data {
        Pattern pattern;
        Solution solution{};
        Error obstacle{}; ///< Why it is unsolvable, if it is.
        Texture picture{};

        void fields(auto& archive) { archive(pattern, solution, obstacle, picture); }
    };

    explicit PatternAsset(Data data)
        : m_data(std::move(data)),
          m_picture(m_data.picture.pixels.isEmpty() ? nullptr : std::make_shared<const Texture>(m_data.picture))
    {}

    const Data& data() const { return m_data; }

    /// Null where the cells are shown.
    const std::shared_ptr<const Texture>& picture() const { return m_picture; }

private:
    Data m_data;
    std::shared_ptr<const Texture> m_picture;
};

} // namespace skerry::puzzle
