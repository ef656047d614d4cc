#pragma once
// Code cannot stand under #if, so what only C++20 has is in bits/twenty, which headers include under one.
// A member of a class cannot move there, and starts with __WS_TWENTY instead.
#if __cplusplus > 201703L
#include <bits/twenty/in_force.h>
#else
#include <bits/twenty/not_in_force.h>
#endif

#define __WS_TWENTY(name) static_assert(__ws::is_twenty, #name " is part of C++20: build with -std=c++20")
// Refuses the program as `unsupported` unless the condition holds.
#define __WS_LACKED_UNLESS(condition, what) static_assert(condition, "unsupported: " what)
#define __WS_EACH_COMPARISON(define) define(==) define(!=) define(<) define(>) define(<=) define(>=)
