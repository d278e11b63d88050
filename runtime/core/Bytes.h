#pragma once

#include <QByteArray>
#include <QString>

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <array>
#include <cstring>
#include <memory>
#include <optional>
#include <vector>

// A type lists its members once, in `void fields(auto& archive) { archive(a, b); }`. That one list serves for
// writing, reading and hashing. The bytes belong to one build: use them for caches and snapshots, never for users'
// files.

namespace skerry {

/// Types whose memory is all value, with no padding or pointers.
template <typename T>
inline constexpr bool isPlainData = std::is_arithmetic_v<T> || std::is_enum_v<T>;
template <glm::length_t Size, typename T>
inline constexpr bool isPlainData<glm::vec<Size, T>> = true;
template <>
inline constexpr bool isPlainData<glm::quat> = true;
template <>
inline constexpr bool isPlainData<glm::mat4> = true;
template <typename T, size_t Size>
inline constexpr bool isPlainData<std::array<T, Size>> = isPlainData<T>;

/// What was shared instead of written; see Shared.h.
using SharedValues = std::vector<std::shared_ptr<const void>>;

class ByteWriter {
public:
    template <typename... Values>
    void operator()(const Values&... values)
    {
        (write(values), ...);
    }

    void share(std::shared_ptr<const void> value) { m_shared.push_back(std::move(value)); }

    const QByteArray& bytes() const { return m_bytes; }
    const SharedValues& shared() const { return m_shared; }

private:
    void append(const void* data, size_t size)
    {
        m_bytes.append(static_cast<const char*>(data), static_cast<qsizetype>(size));
    }

    template <typename T>
    void write(const T& value)
    {
        if constexpr (isPlainData<T>)
            append(&value, sizeof value);
        else
            const_cast<T&>(value).fields(*this);
    }

    template <typename T>
    void write(const std::vector<T>& values)
    {
        write(uint64_t{values.size()});
        if constexpr (isPlainData<T>) {
            append(values.data(), values.size() * sizeof(T));
        } else {
            for (const T& value : values)
                write(value);
        }
    }

    void write(const QByteArray& bytes)
    {
        write(static_cast<uint64_t>(bytes.size()));
        m_bytes.append(bytes);
    }

    void write(const QString& text) { write(text.toUtf8()); }

    QByteArray m_bytes;
    SharedValues m_shared;
};

class ByteReader {
public:
    explicit ByteReader(QByteArray bytes, SharedValues shared = {})
        : m_bytes(std::move(bytes)), m_shared(std::move(shared))
    {}

    template <typename T>
    void share(std::shared_ptr<const T>& value)
    {
        value = std::static_pointer_cast<const T>(m_shared.at(m_sharedTaken++));
    }

    template <typename... Values>
    void operator()(Values&... values)
    {
        (read(values), ...);
    }

    /// Whether the values read took exactly all the bytes.
    bool isComplete() const { return !m_ranOut && remaining() == 0; }

private:
    size_t remaining() const { return static_cast<size_t>(m_bytes.size()) - m_position; }

    void take(void* data, size_t size)
    {
        m_ranOut = m_ranOut || size > remaining();
        if (m_ranOut || size == 0)
            return;
        std::memcpy(data, m_bytes.constData() + m_position, size);
        m_position += size;
    }

    /// Never more than the bytes left could hold, so that damage cannot cause a huge allocation.
    size_t takeCount()
    {
        uint64_t count = 0;
        read(count);
        m_ranOut = m_ranOut || count > remaining();
        return m_ranOut ? 0 : count;
    }

    template <typename T>
    void read(T& value)
    {
        if constexpr (isPlainData<T>)
            take(&value, sizeof value);
        else
            value.fields(*this);
    }

    template <typename T>
    void read(std::vector<T>& values)
    {
        values.resize(takeCount());
        if constexpr (isPlainData<T>) {
            take(values.data(), values.size() * sizeof(T));
        } else {
            for (T& value : values)
                read(value);
        }
    }

    void read(QByteArray& bytes)
    {
        bytes.resize(static_cast<qsizetype>(takeCount()));
        take(bytes.data(), bytes.size());
    }

    void read(QString& text)
    {
        QByteArray bytes;
        read(bytes);
        text = QString::fromUtf8(bytes);
    }

    QByteArray m_bytes;
    SharedValues m_shared;
    size_t m_sharedTaken = 0;
    size_t m_position = 0;
    bool m_ranOut = false;
};

template <typename... Values>
QByteArray toBytes(const Values&... values)
{
    ByteWriter writer;
    writer(values...);
    return writer.bytes();
}

template <typename T>
std::optional<T> fromBytes(const QByteArray& bytes)
{
    ByteReader reader(bytes);
    T value{};
    reader(value);
    if (!reader.isComplete())
        return std::nullopt;
    return value;
}

} // namespace skerry
