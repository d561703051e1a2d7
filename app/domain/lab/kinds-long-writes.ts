import { sustainKind } from '../sustain/kind';
import { verifyKind } from '../verify/kind';

export const LONG_WRITE_KINDS = { sustain: sustainKind, verify: verifyKind };
