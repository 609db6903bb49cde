import { load } from 'sheen';
import shader from './shaders/particles.wesl';

document.getElementById('code')!.textContent = shader.code;
const { value } = (await load()).eval('6 * 7');
document.getElementById('value')!.textContent = `${value} ${shader.reflection.constants[0]?.value}`;
