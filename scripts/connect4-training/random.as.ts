// SplitMix64.

let state: u64 = 0;

export function seedRandom(seed: u32): void {
  state = (<u64>seed) << 32;
}

/** From 0 up to, but not including, 1. */
export function uniform(): f32 {
  state += 0x9e3779b97f4a7c15;
  let mixed = (state ^ (state >> 30)) * 0xbf58476d1ce4e5b9;
  mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
  return <f32>(<u32>(mixed >> 40)) / 16777216;
}

export function below(count: i32): i32 {
  return <i32>(<f64>uniform() * count);
}
