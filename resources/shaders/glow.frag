// Shrinks the scene, keeping only what glows.
in vec2 screenUv;

uniform sampler2D picture;

out vec4 fragment;

const int taps = FINE == 1 ? 4 : 2;

void main()
{
    vec2 cell = vec2(dFdx(screenUv.x), dFdy(screenUv.y));
    vec3 sum = vec3(0.0);
    for (int y = 0; y < taps; ++y) {
        for (int x = 0; x < taps; ++x) {
            vec4 scene = texture(picture, screenUv + cell * ((vec2(x, y) + 0.5) / float(taps) - 0.5));
            float glow = scene.a - (scene.a > markOutlined - 0.05 ? markOutlined : markPlain);
            sum += scene.rgb * scene.rgb * max(glow / markGlowRange - 0.02, 0.0);
        }
    }
    fragment = vec4(sum / float(taps * taps), 1.0);
}
