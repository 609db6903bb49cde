struct Twice { a: f32, a: u32 }
struct Early { items: array<u32>, count: u32 }
struct Opaque { image: texture_2d<f32> }
struct Open { @size(16) items: array<u32> }
struct Nested { open: Open }
struct Small { @size(8) position: vec3f }
struct Odd { @align(12) a: f32 }
