// As with no profiler attached, these do nothing.
#pragma once
#include <memory>
#include <string>
#include <nvtx3/nvToolsExt.h>

#define NVTX3_FUNC_RANGE()
#define NVTX3_FUNC_RANGE_IN(domain)
#define NVTX3_FUNC_RANGE_IF(condition) (void)(condition)

#define __WS_TAKES_ANYTHING(name) \
  struct name { \
    template <class... Parts> constexpr name(const Parts &...) noexcept {} \
  }

namespace nvtx3 {
struct domain {
  struct global {};
};
__WS_TAKES_ANYTHING(rgb);
__WS_TAKES_ANYTHING(argb);
__WS_TAKES_ANYTHING(color);
__WS_TAKES_ANYTHING(category);
__WS_TAKES_ANYTHING(payload);
__WS_TAKES_ANYTHING(message);
__WS_TAKES_ANYTHING(event_attributes);
template <class Domain = domain::global> __WS_TAKES_ANYTHING(scoped_range_in);
template <class Domain = domain::global> __WS_TAKES_ANYTHING(unique_range_in);
template <class Domain = domain::global> __WS_TAKES_ANYTHING(named_category_in);
template <class Domain = domain::global> __WS_TAKES_ANYTHING(registered_string_in);
using scoped_range = scoped_range_in<>;
using unique_range = unique_range_in<>;
using named_category = named_category_in<>;
using registered_string = registered_string_in<>;
struct range_handle {};

template <class... Parts> void mark(const Parts &...) {}
template <class Domain = domain::global, class... Parts> void mark_in(const Parts &...) {}
template <class... Parts> range_handle start_range(const Parts &...) { return {}; }
template <class Domain = domain::global, class... Parts> range_handle start_range_in(const Parts &...) { return {}; }
inline void end_range(range_handle) {}
template <class Domain = domain::global> void end_range_in(range_handle) {}
}
