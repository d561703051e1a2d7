#include "binding/values.h"

#include <array>

namespace binding {
namespace {

// In the order of their enums.
constexpr std::array kFaultNames{"no-space", "read-only", "forbidden", "not-found",
                                 "busy",     "lock-file", "io"};
constexpr std::array kVolumeKindNames{"local", "network", "indirect", "memory"};

}  // namespace

std::filesystem::path to_path(const Napi::Value& value) {
  const std::string utf8 = value.As<Napi::String>().Utf8Value();
  return std::u8string(utf8.begin(), utf8.end());
}

double number_between(const Napi::Object& object, const char* key, double lowest, double highest) {
  const double number = object.Get(key).As<Napi::Number>().DoubleValue();
  if (number >= lowest && number <= highest) return number;
  throw Napi::RangeError::New(object.Env(), std::string(key) + " is out of range");
}

std::uint64_t whole_number(const Napi::Object& object, const char* key, double lowest, double highest) {
  return static_cast<std::uint64_t>(number_between(object, key, lowest, highest));
}

bool is_set(const Napi::Object& object, const char* key) {
  const Napi::Value value = object.Get(key);
  return value.IsBoolean() && value.As<Napi::Boolean>().Value();
}

Napi::String to_js(Napi::Env env, const std::filesystem::path& path) {
  const std::u8string utf8 = path.u8string();
  return Napi::String::New(env, std::string(utf8.begin(), utf8.end()));
}

Napi::Object to_js(Napi::Env env, const os::Volume& volume) {
  auto object = Napi::Object::New(env);
  object.Set("mountPoint", to_js(env, volume.mount_point));
  object.Set("fileSystem", volume.file_system);
  object.Set("kind", name_of(kVolumeKindNames, volume.kind));
  object.Set("capacityBytes", number_or_null(env, volume.capacity_bytes));
  object.Set("freeBytes", number_or_null(env, volume.free_bytes));
  object.Set("isStartup", volume.is_startup);
  object.Set("isReadOnly", volume.is_read_only);
  return object;
}

Napi::Value failure_or_null(Napi::Env env, const std::optional<os::Error>& failure) {
  if (!failure) return env.Null();
  return to_js_error(env, *failure).Value();
}

Napi::Error to_js_error(Napi::Env env, const os::Error& error) {
  auto js_error = Napi::Error::New(env, error.what());
  js_error.Set("fault", name_of(kFaultNames, error.fault()));
  return js_error;
}

}  // namespace binding
