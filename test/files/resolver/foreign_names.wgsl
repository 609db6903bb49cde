fn shade(normal: float3, cell: ivec2, transform: mat4, scale: float2x2) -> float {
  return lerp(0, 1, 0.5);
}
