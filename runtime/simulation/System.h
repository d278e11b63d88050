#pragma once

#include "runtime/core/Bytes.h"

namespace skerry {

class World;

/// Systems run by phase, then by name.
enum class Phase : uint8_t { Decide, Act, Move, Touch, Judge, Settle };

/// One part of the rules. Its constructor reads the level; whatever changes after that must be in its state.
class System {
public:
    virtual ~System() = default;

    virtual void tick(World& world) = 0;
    /// Properties have been tuned: read again whatever the constructor read. The set of components is the same.
    virtual void readLevel(const World& /*world*/) {}

    virtual void save(ByteWriter& /*writer*/) const {}
    virtual void restore(ByteReader& /*reader*/) {}
};

/// `State` lists its fields once, for snapshot, restore and hash alike.
template <typename State>
class SystemWithState : public System {
public:
    const State& state() const { return m_state; }

    void save(ByteWriter& writer) const final { writer(m_state); }
    void restore(ByteReader& reader) final { reader(m_state); }

protected:
    State& mutableState() { return m_state; }

private:
    State m_state{};
};

} // namespace skerry
