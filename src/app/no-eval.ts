import * as z from 'zod';

// The content security policy forbids eval. Zod tries it as each schema is made, so this is imported first.
z.config({ jitless: true });
