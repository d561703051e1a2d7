// Conversions between JavaScript values and the engine's types.
#pragma once

#include <napi.h>

#include "os/os.h"

namespace binding {

constexpr double kLargestExactInteger = 9007199254740991;

std::filesystem::path to_path(const Napi::Value& value);
// These two throw a RangeError that names the key.
double number_between(const Napi::Object& object, const char* key, double lowest = 0,
                      double highest = kLargestExactInteger);
std::uint64_t whole_number(const Napi::Object& object, const char* key, double lowest = 0,
                           double highest = kLargestExactInteger);
// False for a missing key.
bool is_set(const Napi::Object& object, const char* key);

template <typename Names, typename Enum>
const char* name_of(const Names& names, Enum value) {
  return names.at(static_cast<std::size_t>(value));
}

template <typename Number>
Napi::Value number_or_null(Napi::Env env, std::optional<Number> number) {
  if (!number) return env.Null();
  return Napi::Number::New(env, static_cast<double>(*number));
}

template <typename Items, typename Convert>
Napi::Array to_array(Napi::Env env, const Items& items, Convert convert) {
  auto array = Napi::Array::New(env);
  std::uint32_t index = 0;
  for (const auto& item : items) array.Set(index++, convert(item));
  return array;
}

Napi::String to_js(Napi::Env env, const std::filesystem::path& path);
Napi::Object to_js(Napi::Env env, const os::Volume& volume);
// For a result's `failure`, which lets a call return what it measured before the error.
Napi::Value failure_or_null(Napi::Env env, const std::optional<os::Error>& failure);
// An Error with a `fault` property.
Napi::Error to_js_error(Napi::Env env, const os::Error& error);

}  // namespace binding
