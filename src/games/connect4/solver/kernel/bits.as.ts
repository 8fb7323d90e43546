// Arithmetic on logarithms in base 2, which is how the network gives its odds and its costs. The
// standard library's exp and log need tables in memory, and the kernels have no static data.

/** The error is at most 0.3 %. */
export function exp2(power: f32): f32 {
  const bounded = max<f32>(-100, min<f32>(100, power));
  const whole = floor<f32>(bounded);
  const part = bounded - whole;
  return reinterpret<f32>((<i32>whole + 127) << 23) * (1 + part * (0.6565 + part * 0.3435));
}

/** The error is at most 0.002, for a positive number. */
export function log2(value: f32): f32 {
  const word = reinterpret<i32>(value);
  const part = reinterpret<f32>((word & 0x7fffff) | 0x3f800000) - 1;
  return <f32>((word >> 23) - 127) + part * (1.4235 + part * (-0.5877 + part * 0.1642));
}

export function chance(odds: f32): f32 {
  return 1 / (1 + exp2(-odds));
}

/** The logarithm of the sum of two numbers that are given as logarithms. */
export function logSum(first: f32, second: f32): f32 {
  return max(first, second) + log2(1 + exp2(-abs(first - second)));
}
