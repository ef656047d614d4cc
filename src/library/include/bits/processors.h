#pragma once

namespace __ws {
// What the host says that it has.
inline constexpr int processor_count = 4;
}
