#pragma once

#include "runtime/core/Hash.h"

namespace skerry {

/// Bulk state that never changes once made. A snapshot shares it instead of copying it, and a world's hash takes the
/// hash that it was given. It cannot be written to a file.
template <typename T>
class Shared {
public:
    Shared() = default;
    Shared(std::shared_ptr<const T> value, Hash content) : m_value(std::move(value)), m_hash(content) {}

    explicit operator bool() const { return m_value != nullptr; }
    const T& operator*() const { return *m_value; }
    const T* operator->() const { return m_value.get(); }
    const std::shared_ptr<const T>& pointer() const { return m_value; }
    Hash hash() const { return m_hash; }

    void fields(auto& archive)
    {
        archive(m_hash);
        archive.share(m_value);
    }

private:
    std::shared_ptr<const T> m_value;
    Hash m_hash{};
};

} // namespace skerry
