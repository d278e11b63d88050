#pragma once

#include <QString>

#include <optional>
#include <utility>
#include <variant>

namespace skerry {

/// Something wrong with the user's input: where it is, its cause, and what to do.
struct Error {
    QString message;
    QString file{};
    int line = 0; ///< From 1; 0 when the cause has no line.

    /// "file:line: message", the form that editors and CI systems link to.
    QString toString() const;
    bool operator==(const Error&) const = default;
    void fields(auto& archive) { archive(message, file, line); }
};

/// A value, or the reason why there is none.
template <typename T>
class [[nodiscard]] Result {
public:
    template <typename From = T>
        requires std::is_convertible_v<From, T>
    Result(From&& value) : m_content(std::in_place_index<0>, std::forward<From>(value))
    {}
    Result(Error error) : m_content(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return m_content.index() == 0; }
    T& operator*() & { return std::get<0>(m_content); }
    const T& operator*() const& { return std::get<0>(m_content); }
    T&& operator*() && { return std::get<0>(std::move(m_content)); }
    T* operator->() { return &std::get<0>(m_content); }
    const T* operator->() const { return &std::get<0>(m_content); }
    const Error& error() const { return std::get<1>(m_content); }

private:
    std::variant<T, Error> m_content;
};

template <>
class [[nodiscard]] Result<void> {
public:
    Result() = default;
    Result(Error error) : m_error(std::move(error)) {}

    explicit operator bool() const { return !m_error; }
    const Error& error() const { return m_error.value(); }

private:
    std::optional<Error> m_error;
};

using Status = Result<void>;

} // namespace skerry

/// Returns the error of a failed Result from the calling function.
#define SKERRY_CHECK(expression)                                                                                       \
    do {                                                                                                               \
        if (const auto checked = (expression); !checked)                                                               \
            return checked.error();                                                                                    \
    } while (false)

/// Declares `name` as the value of a Result, or returns its error from the calling function.
// NOLINTBEGIN(bugprone-macro-parentheses): `name` is a declarator.
#define SKERRY_TRY(name, expression)                                                                                   \
    auto name##Result = (expression);                                                                                  \
    if (!name##Result)                                                                                                 \
        return name##Result.error();                                                                                   \
    auto& name = *name##Result
// NOLINTEND(bugprone-macro-parentheses)
