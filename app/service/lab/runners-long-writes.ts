import { planSustain } from './sustain';
import { planVerify } from './verify';

export const LONG_WRITE_RUNNERS = { sustain: planSustain, verify: planVerify };
