#include "runtime/navigation/Leap.h"

#include "runtime/physics/CharacterBody.h"

namespace skerry {

namespace {

float secondsToFall(float height)
{
    return std::sqrt(2 * height / gravity);
}

} // namespace

float Leap::flightSeconds() const
{
    const float top = std::max(from.y, to.y) + rise;
    return std::max(0.1F, secondsToFall(top - from.y) + secondsToFall(top - to.y));
}

glm::vec3 Leap::launchVelocity() const
{
    const float seconds = flightSeconds();
    return (touchDown() - takeOff()) / seconds + up * (gravity * seconds / 2);
}

glm::vec3 Leap::inFlight(float seconds) const
{
    return takeOff() + launchVelocity() * seconds - up * (gravity * seconds * seconds / 2);
}

std::vector<glm::vec3> Leap::outline() const
{
    constexpr int pieces = 8;
    std::vector<glm::vec3> points{from};
    for (int i = 0; i <= pieces; ++i)
        points.push_back(inFlight(flightSeconds() * static_cast<float>(i) / pieces));
    points.push_back(to);
    return points;
}

} // namespace skerry
