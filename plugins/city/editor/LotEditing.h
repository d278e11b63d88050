#pragma once

#include "plugins/city/editor/LevelCity.h"

namespace skerry::city {

/// Changes one lot through its row of the city's `lots`. Each call is one undo step. The city must have a plan.
class LotEditor {
public:
    LotEditor(Document& document, const LevelCity& city, int lot);

    const Lot& lot() const { return m_lot; }

    /// The set fields of its row; none if it has no row.
    const Fields& fields() const { return m_fields; }
    bool isLocked() const { return tableOf<LotChoice>().read(m_fields).locked; }

    /// The row that would lock it as it is.
    Fields outcome() const;

    /// Writes down all that decides the lot, so that no change to the city's settings alters it.
    void lock();

    /// It keeps its looks for now, but follows the city's settings and roads again.
    void unlock();
    void reroll(int seed);
    void clear();
    void set(const QString& property, const std::optional<Value>& value, const QString& gesture = {});

    /// Back to what the city's seed makes of it.
    void reset();

private:
    void commit(const QString& text, const QString& gesture = {});

    Document& m_document;
    EntityId m_city;
    Lot m_lot;
    Rows m_rows;
    Fields m_fields;
};

/// Carries what stands in the lots of a changed city along with them.
void carryEntitiesWithLots(const EntityStates& before, const Level& level, Transaction& transaction);

} // namespace skerry::city
