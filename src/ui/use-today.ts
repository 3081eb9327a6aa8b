import { useEffect, useState } from 'preact/hooks';
import { today } from '../platform/calendar.ts';

const CHECK_EVERY_MS = 1000;

/** The UTC date, which changes under a menu that is left open past midnight. */
export function useToday(): string {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDay(today()), CHECK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return day;
}
