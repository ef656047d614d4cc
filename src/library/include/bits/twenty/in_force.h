#pragma once

namespace __ws {
inline constexpr bool is_twenty = true;
}
