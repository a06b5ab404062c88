// In a checkout a thread starts here, because it does not inherit the TypeScript loader.
import { register } from 'tsx/esm/api';

register();
export const { perform } = await import('./perform.ts');
